#pragma once

#include <Sim/level.hpp>
#include <Sim/terrain.hpp>

namespace lumikins {

/// Rasterizes the level's shapes in order, then roughens the surfaces. The result is in row-major
/// order.
std::vector<Material> paint_materials(const Level& level);

inline Terrain build_terrain(const Level& level) {
    return {level.width, paint_materials(level)};
}

} // namespace lumikins
