#pragma once

#include <Sim/terrain.hpp>

namespace lumikins {

/// A change to the terrain, relative to a Lumikin's feet. All edits are applied together at the end
/// of a tick, so the update order of the Lumikins does not matter.
struct TerrainEdit {
    /// A miner alternates between `mine_level` and `mine_down`.
    enum class Tool : std::uint8_t { bash, mine_level, mine_down, dig, crater, brick };

    Tool tool;
    Facing facing;
    int x, y;
};

/// Whether a bash or mine edit overlaps steel or opposing one-way terrain.
bool is_tunnel_blocked(const TerrainEdit& edit, const Terrain& terrain);

/// Applies all cuts, then all bricks.
void apply_edits(std::span<const TerrainEdit> edits, Terrain& terrain);

} // namespace lumikins
