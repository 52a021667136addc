#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lumikins {

enum class Facing : std::uint8_t { left, right };
inline constexpr std::array<std::string_view, 2> facing_names{"left", "right"};

/// The x direction: -1 or 1.
constexpr int sign(Facing facing) {
    return 2 * static_cast<int>(facing) - 1;
}

constexpr Facing opposite(Facing facing) {
    return facing == Facing::left ? Facing::right : Facing::left;
}

} // namespace lumikins
