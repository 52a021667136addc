#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lumikins {

/// The material of a terrain pixel. Only builders create bricks.
enum class Material : std::uint8_t { air, earth, steel, oneway_left, oneway_right, brick };
inline constexpr std::array<std::string_view, 5> material_names{"air", "earth", "steel",
                                                                "oneway-left", "oneway-right"};

} // namespace lumikins
