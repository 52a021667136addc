#pragma once

#include <Sim/bit_grid.hpp>
#include <Sim/level.hpp>

namespace lumikins {

/// The foot positions at which the level's exits, traps and pools act on a Lumikin.
struct TriggerMasks {
    explicit TriggerMasks(const Level& level);

    BitGrid exits, traps, pools;
    BitGrid any; // their union, so that one read suffices everywhere else
};

} // namespace lumikins
