#pragma once

#include <Sim/terrain.hpp>
#include <View/terrain/pixel_grid.hpp>
#include <View/terrain/terrain_art.hpp>
#include <View/terrain/terrain_attribute_maps.hpp>

/// Paints terrain materials over a whole image. Lighting later clips it to the terrain's outline.
namespace lumikins::terrain {

/// Tiles each skin's texture, with a dark seam between different skins.
PixelGrid paint_skins(wick::IntRect area, const Grid<Skin>& skins, const TerrainArt& art);

/// Paints steel plates and the chevrons of one-way terrain.
void paint_markings(PixelGrid& image, const TerrainAttributeMaps& attributes,
                    const TerrainArt& art);

/// Paints builders' bricks. Call it last.
void paint_bricks(PixelGrid& image, const Terrain& terrain, const TerrainArt& art);

} // namespace lumikins::terrain
