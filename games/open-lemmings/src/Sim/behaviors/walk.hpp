#pragma once

#include <Sim/terrain.hpp>

#include <bit>

namespace lumikins {

/// Where a walker's step into the adjacent column leads.
struct StepTarget {
    enum class Kind : std::uint8_t { ground, wall, drop };

    Kind kind;
    int y; // the row of the ground; for a wall or a drop, the walker's own row
};

/// Tests only column `x`, which a walker at row `y` is about to enter.
inline StepTarget probe_column(const Terrain& terrain, int x, int y) {
    constexpr int above = rules::step_up + 1;
    const Rows rows = terrain.solid_rows(x, y - above, above + rules::step_down + 1);
    if ((rows >> (above - 1) & 1) != 0) {
        const int rise = std::countl_one(rows << (32 - above));
        // The top of the level is a ceiling.
        if (rise > rules::step_up || rise >= y) return {StepTarget::Kind::wall, y};
        return {StepTarget::Kind::ground, y - rise};
    }
    if (rows >> above == 0) return {StepTarget::Kind::drop, y};
    return {StepTarget::Kind::ground, y + std::countr_zero(rows >> above)};
}

/// The step of a walker at `x`, `y`. A step up rises in the walker's own column first. That passes
/// through earth and bricks, so that stairs can be passed from behind, but never through steel.
inline StepTarget find_step(const Terrain& terrain, int x, int y, Facing facing) {
    const StepTarget target = probe_column(terrain, x + sign(facing), y);
    if (target.y >= y) return target;
    const int rise = y - target.y;
    const Rows steel = terrain.steel_rows(x, target.y - 1, rise + 1);
    // Feet that are inside steel, under a hatch that is sunk into it, may still step out.
    const bool is_inside_steel = steel >> rise != 0;
    return steel == 0 || is_inside_steel ? target : StepTarget{StepTarget::Kind::wall, y};
}

} // namespace lumikins
