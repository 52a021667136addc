#pragma once

#include <View/terrain/pixel_grid.hpp>
#include <View/terrain/terrain_art.hpp>
#include <View/terrain/terrain_attribute_maps.hpp>

/// Applies lighting and coverage to a painted image. `solid` is the current terrain mask, extending
/// `light_radius` level pixels beyond the image.
namespace lumikins::terrain {

inline constexpr int light_radius = 8;

/// Darkens terrain with depth, and adds a bevel and a rim lit from the upper left. Next to
/// `visible_wall` the rim is lit on all sides, because both layers are dark there.
void light_terrain(PixelGrid& image, const Mask8& solid, const Mask8& visible_wall,
                   const TerrainAttributeMaps& attributes, const TerrainArt& art);

/// Dims the back wall, shadows it near terrain, and clips it to `visible_wall`.
void light_wall(PixelGrid& image, const Mask8& solid, const Mask8& visible_wall,
                const TerrainAttributeMaps& attributes, const TerrainArt& art);

} // namespace lumikins::terrain
