#pragma once

#include <Sim/facing.hpp>
#include <Sim/rules.hpp>

namespace lumikins {

/// A Lumikin's current behavior.
enum class State : std::uint8_t {
    walk,
    fall,
    climb,
    pull_up,
    glide,
    block,
    build,
    shrug,
    bash,
    mine,
    dig
};
inline constexpr std::array<std::string_view, 11> state_names{
    "walk", "fall", "climb", "pull_up", "glide", "block", "build", "shrug", "bash", "mine", "dig"};

/// The state of one active Lumikin.
struct Lumi {
    int number = 0;   // from 1, in the order of release
    int x = 0, y = 0; // its center column, and the row of the terrain that it stands on
    int ticks = 0;    // spent in this state
    Facing facing = Facing::right;
    State state = State::fall;
    bool climbs = false, glides = false;
    std::int16_t fuse = 0;   // ticks until it bursts, or 0
    std::int16_t fallen = 0; // pixels, in this fall
    std::int16_t bricks = 0; // remaining in the current `build`
    std::int16_t queued = 0; // additional `build` skills that were assigned

    constexpr int bricks_left() const { return bricks + queued * rules::bricks; }
    constexpr bool on_ground() const { return state == State::walk || state >= State::block; }
    /// Whether its behavior was assigned by a skill, or is the shrug that follows `build`.
    constexpr bool is_working() const { return state >= State::block; }

    bool operator==(const Lumi&) const = default;
};

} // namespace lumikins
