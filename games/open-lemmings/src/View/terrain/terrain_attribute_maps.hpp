#pragma once

#include <Sim/level.hpp>
#include <View/terrain/grid.hpp>

namespace lumikins::terrain {

/// Per-pixel visual attributes of the unmodified level. Each map extends past the level by
/// repeating its edge pixels, so that the edges are not lit like surfaces.
struct TerrainAttributeMaps {
    /// The padding around the outermost chunks.
    static constexpr int margin = 10;

    /// `quantize_darkness` limits darkness to a few levels, for pixel art.
    TerrainAttributeMaps(const Level& level, bool quantize_darkness);

    /// Returns the bounding box of all differences from `other`, which must have the same width.
    wick::IntRect find_changed_area(const TerrainAttributeMaps& other) const;

    int width;
    Grid<Material> material;
    Grid<Skin> skin; // dilated into the air, to cover smoothed outlines
    Mask8 wall_mask; // includes back wall that terrain hides
    Grid<Skin> wall_skin;
    Mask8 darkness;
    /// The bounding box of each steel or one-way shape in paint order, indexed by material.
    std::array<std::vector<wick::IntRect>, material_names.size()> bounds;
    std::vector<wick::IntRect> pools;
};

} // namespace lumikins::terrain
