#pragma once

#include <Sim/level.hpp>

namespace lumikins {

/// Identifies what a level gives the rules, and nothing else: 16 hexadecimal digits. Progress is
/// stored under it, so a level's key must be the same in every release.
struct ContentKey {
    std::string hex;

    auto operator<=>(const ContentKey&) const = default;
};

/// Hashes the painted terrain, not its shapes, so a shape that only adds a skin changes nothing.
ContentKey compute_content_key(const Level& level);

} // namespace lumikins
