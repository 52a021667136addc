#include <View/terrain/terrain_painter.hpp>

#include <View/terrain/lighting.hpp>
#include <View/terrain/mask_filters.hpp>
#include <View/terrain/materials.hpp>

namespace lumikins {
namespace {

using namespace terrain;
using wick::IntRect;

static_assert(light_radius < TerrainAttributeMaps::margin &&
              light_radius <= TerrainPainter::influence_radius);

/// Returns the current terrain without bricks. Edge pixels repeat outside the level.
Mask8 make_solid_mask(const Terrain& terrain, IntRect area) {
    Mask8 mask(area);
    std::vector<Rows> words(area.w);
    int band_top = -1;
    for (int y = area.y; y < area.bottom(); ++y) {
        const int row = std::clamp(y, 0, Terrain::height - 1);
        if (band_top < 0 || row >= band_top + BitGrid::band) {
            band_top = row;
            for (int i = 0; i < area.w; ++i) {
                const int x = std::clamp(area.x + i, 0, terrain.width() - 1);
                words[i] = terrain.solid_rows(x, row, BitGrid::band) &
                           ~terrain.brick_rows(x, row, BitGrid::band);
            }
        }
        std::ranges::transform(words, &mask.at(area.x, y),
                               [bit = row - band_top](Rows word) { return -(word >> bit & 1); });
    }
    return mask;
}

} // namespace

TerrainPainter::TerrainPainter(const TerrainArt& art, const Level& level)
    : art_(&art), attributes_(level, art.scale == 1), decorator_(art, attributes_, level.seed) {}

IntRect TerrainPainter::find_changed_area(const TerrainPainter& other) const {
    const IntRect changed = attributes_.find_changed_area(other.attributes_);
    return changed.empty() ? changed : changed.grown(SurfaceDecorator::dependency_radius);
}

TerrainPainter::Chunk TerrainPainter::paint(const Terrain& terrain, int chunk_x,
                                            int chunk_y) const {
    const IntRect chunk{chunk_x * Terrain::chunk_width, chunk_y * Terrain::chunk_height,
                        Terrain::chunk_width, Terrain::chunk_height};
    if (chunk.overlap({0, 0, attributes_.width, Terrain::height}).empty()) return {};
    const IntRect level_area = chunk.grown(1), area = scale_rect(chunk, art_->scale).grown(1);
    const Mask8 solid = make_solid_mask(terrain, level_area.grown(light_radius));
    const auto get_visible_wall = [](std::uint8_t wall, std::uint8_t front) {
        return wall & ~front;
    };
    const Mask8 visible_wall =
        make_mask(level_area.grown(2), get_visible_wall, attributes_.wall_mask, solid);

    const bool has_terrain = has_nonzero(solid, level_area.grown(1));
    PixelGrid front = has_terrain ? paint_skins(area, attributes_.skin, *art_) : PixelGrid(area);
    if (has_terrain) {
        decorator_.paint_cap(front);
        paint_markings(front, attributes_, *art_);
        light_terrain(front, solid, visible_wall, attributes_, *art_);
    }
    decorator_.paint_plants(front, terrain);
    paint_bricks(front, terrain, *art_);

    if (!has_nonzero(visible_wall, visible_wall.area())) return {to_pixmap(front), {}};
    PixelGrid back = paint_skins(area, attributes_.wall_skin, *art_);
    light_wall(back, solid, visible_wall, attributes_, *art_);
    return {to_pixmap(front), to_pixmap(back)};
}

wick::Pixmap TerrainPainter::to_pixmap(const PixelGrid& image) const {
    const IntRect area = image.area();
    // The last chunk may extend past the level's right edge.
    const int width = std::min(area.w, attributes_.width * art_->scale + 1 - area.x);
    wick::Pixmap pixmap(area.size());
    for (int y = 0; y < area.h; ++y)
        std::copy_n(&image.at(area.x, area.y + y), width, &pixmap.at(0, y));
    if (std::ranges::all_of(pixmap.pixels(), [](wick::Pixel pixel) { return pixel == 0; }))
        return {};
    return pixmap;
}

wick::Color TerrainPainter::get_debris_color(int x, int y) const {
    x = std::clamp(x, 0, attributes_.width - 1);
    y = std::clamp(y, 0, Terrain::height - 1);
    if (attributes_.material.at(x, y) == Material::steel) {
        const wick::Int2 center = art_->plate.size() / 2;
        return wick::rgb(art_->plate.at(center.x, center.y));
    }
    const wick::Pixmap& tile = art_->get_tile(attributes_.skin.at(x, y));
    const wick::Int2 texel = wick::Int2(x, y) * art_->scale % tile.size();
    return wick::rgb(blend_over(decorator_.get_cap_pixel(x, y), tile.at(texel.x, texel.y)));
}

std::pair<const wick::Pixmap*, wick::Color> TerrainPainter::get_surface(const Terrain& terrain,
                                                                        int x, int y) const {
    x = std::clamp(x, 0, attributes_.width - 1);
    y = std::clamp(y, 0, Terrain::height - 1);
    if (attributes_.material.at(x, y) == Material::steel)
        return {&art_->plate, wick::rgb(0xd0d0d0)};
    if (terrain.brick_rows(x, y - 1, 3) != 0) return {&art_->brick, wick::white};
    if (decorator_.get_cap_pixel(x, y) >> 24 > 127) return {&art_->cap, wick::white};
    return {&art_->get_tile(attributes_.skin.at(x, y)),
            mix(wick::white, art_->depth_tint, attributes_.darkness.at(x, y) / 255.0F)};
}

} // namespace lumikins
