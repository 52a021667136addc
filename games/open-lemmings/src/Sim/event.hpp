#pragma once

#include <Sim/facing.hpp>

namespace lumikins {

enum class EventKind : std::uint8_t {
    hatch_opens,
    release,
    assign,
    land,
    climb,
    glide,
    block,
    turned_by_blocker,
    brick,
    brick_warning, // in addition to `brick`, for the last three bricks
    out_of_bricks,
    bash, // these three are emitted once per swing
    mine,
    dig,
    steel,
    fuse, // when the fuse starts, and after each second
    // Each of the following removes the Lumikin from the world.
    burst,
    splat,
    drown,
    trapped,
    fall_out,
    home
};
inline constexpr std::array<std::string_view, 22> event_names{
    "hatch_opens", "release",       "assign",        "land",
    "climb",       "glide",         "block",         "turned_by_blocker",
    "brick",       "brick_warning", "out_of_bricks", "bash",
    "mine",        "dig",           "steel",         "fuse",
    "burst",       "splat",         "drown",         "trapped",
    "fall_out",    "home"};

/// An output of the simulation, for effects and sounds. The rules never read events.
struct Event {
    EventKind kind;
    int x, y; // the Lumikin's feet, or the hatch
    Facing facing;
    int lumikin; // its number, or 0

    constexpr bool is_departure() const { return kind >= EventKind::burst; }
    bool operator==(const Event&) const = default;
};

} // namespace lumikins
