#include <View/terrain/materials.hpp>

#include <View/terrain/mask_filters.hpp>

#include <bit>

namespace lumikins::terrain {
namespace {

using wick::IntRect;
using wick::Pixel;
using wick::Pixmap;

constexpr Pixel color_bits = 0xffffff;

PixelGrid repeat_tile(IntRect area, const Pixmap& tile) {
    PixelGrid image(area);
    const wick::Int2 size = tile.size();
    for (int y = area.y; y < area.bottom(); ++y) {
        const Pixel* row = &tile.at(0, wrap_index(y, size.y));
        for (int x = area.x, from = wrap_index(x, size.x); x < area.right(); from = 0) {
            const int count = std::min(size.x - from, area.right() - x);
            std::copy_n(row + from, count, &image.at(x, y));
            x += count;
        }
    }
    return image;
}

/// Returns the upscaled outline of the cells equal to `value`, or nothing if none is near `area`.
template <class T>
std::optional<Mask8> find_outline(const Grid<T>& grid, T value, IntRect area, int scale) {
    const IntRect level_area = to_level_area(area, scale);
    const Mask8 mask =
        make_mask(level_area.grown(3), [value](T actual) { return -(actual == value); }, grid);
    if (!has_nonzero(mask, mask.area())) return {};
    return upscale(smooth_outline(mask), level_area, scale);
}

/// Copies `inlay` to `image` inside the outline `edge`, and darkens the seam.
void blend_inlay(PixelGrid& image, const PixelGrid& inlay, const Mask8& edge, int scale) {
    const auto function = [scale](Pixel outer, Pixel inner, int field) {
        if (field == 0) return outer;
        if (field == 255) return inner;
        const int coverage = get_coverage(field);
        if (scale == 1)
            return coverage > 127 ? inner : field > 56 ? scale_pixel(outer, 110) : outer;
        const int shade =
            std::min(255, 70 + (field < 128 ? (128 - field) * 3 / 2 : (field - 128) * 6));
        return scale_pixel(scale_pixel(inner, coverage) + scale_pixel(outer, 255 - coverage),
                           shade);
    };
    transform_grid(image, image.area(), function, image, inlay, edge);
}

/// An image pixel's distances from both ends of its cell, along one axis.
struct CellPosition {
    int from_start, from_end;
};

/// Divides `length` level pixels evenly into cells of about `target_size`, and at most 1.5 times
/// that. Returns the positions of `count` image pixels, starting at `from`.
std::vector<CellPosition> divide_into_cells(int length, int target_size, int from, int count,
                                            int scale) {
    const int cell_count = std::max(1, (length + target_size / 2 - 1) / target_size);
    std::vector<CellPosition> positions;
    for (int i = from; i < from + count; ++i) {
        const int position = std::clamp(i, 0, length * scale - 1);
        const int cell = ((position / scale + 1) * cell_count - 1) / length;
        positions.push_back({position - cell * length / cell_count * scale,
                             (cell + 1) * length / cell_count * scale - 1 - position});
    }
    return positions;
}

/// Fits a grid of cells to each shape of `material`, so that a rectangle's edge never cuts a plate
/// or chevron.
template <class PixelAt>
PixelGrid paint_cells(IntRect area, const TerrainAttributeMaps& attributes, Material material,
                      int target_size, int scale, const PixelAt& get_cell_pixel) {
    PixelGrid image(area);
    // The first pass covers smooth outlines and level borders just outside the shapes.
    for (const int overhang : {scale, 0}) {
        for (const IntRect& shape : attributes.bounds[index_of(material)]) {
            const IntRect shape_area = scale_rect(shape, scale),
                          clipped = shape_area.grown(overhang).overlap(area);
            if (clipped.empty()) continue;
            const auto columns =
                divide_into_cells(shape.w, target_size, clipped.x - shape_area.x, clipped.w, scale);
            const auto rows =
                divide_into_cells(shape.h, target_size, clipped.y - shape_area.y, clipped.h, scale);
            for (int y = 0; y < clipped.h; ++y) {
                Pixel* out = &image.at(clipped.x, clipped.y + y);
                for (int x = 0; x < clipped.w; ++x) out[x] = get_cell_pixel(columns[x], rows[y]);
            }
        }
    }
    return image;
}

/// Maps a position in a smaller plate to the full-size plate texture. A plate too narrow for two
/// rows of rivets gets one centered row.
int to_plate_coordinate(CellPosition position, int scale) {
    const int half = (position.from_start + position.from_end + 1) / 2, rivet = 3 * scale;
    const int border = rivet / 2, shift = half < 5 * scale ? std::max(half - rivet, 0) : 0;
    const int edge_distance = std::min(position.from_start, position.from_end);
    const int from_edge = std::max(std::min(edge_distance, border), edge_distance - shift);
    return position.from_start <= position.from_end
               ? from_edge
               : TerrainArt::plate_size * scale - 1 - from_edge;
}

void paint_steel(PixelGrid& image, const TerrainAttributeMaps& attributes, const TerrainArt& art) {
    const int scale = art.scale;
    const auto edge = find_outline(attributes.material, Material::steel, image.area(), scale);
    if (!edge) return;
    constexpr Pixel emissive = 0xff000000; // steel is not darkened with depth
    const auto plate = [&](CellPosition column, CellPosition row) {
        const int diagonal = (column.from_start + row.from_start) * (scale == 1 ? 3 : 1);
        const bool is_highlight =
            (diagonal >= 30 && diagonal < 42) || (diagonal >= 45 && diagonal < 48);
        const int light = (scale == 1 ? 215 : 232 - diagonal * 2 / 3) + (is_highlight ? 28 : 0);
        const Pixel metal =
            art.plate.at(to_plate_coordinate(column, scale), to_plate_coordinate(row, scale));
        return emissive | (scale_pixel(metal, light) & color_bits);
    };
    constexpr int target_size = TerrainArt::plate_size * 2 / 3;
    blend_inlay(image,
                paint_cells(image.area(), attributes, Material::steel, target_size, scale, plate),
                *edge, scale);
}

void paint_one_way(PixelGrid& image, Material material, const TerrainAttributeMaps& attributes,
                   const TerrainArt& art) {
    const int scale = art.scale;
    const auto edge = find_outline(attributes.material, material, image.area(), scale);
    if (!edge) return;
    const auto chevron = [&](CellPosition column, CellPosition row) {
        if (material == Material::oneway_left) std::swap(column.from_start, column.from_end);
        const auto to_chevron_coordinate = [](CellPosition position, int size) {
            return std::clamp((position.from_start - position.from_end + size - 1) / 2, 0,
                              size - 1);
        };
        return art.chevron.at(to_chevron_coordinate(column, art.chevron.size().x),
                              to_chevron_coordinate(row, art.chevron.size().y));
    };
    // A light line marks the boundary.
    constexpr Pixel line = wick::rgb(0xffe9a0).faded(0.4F).pixel();
    const auto function = [retro = scale == 1](Pixel base, Pixel mark, std::uint8_t field) {
        if (field <= (retro ? 127 : 113)) return base;
        const Pixel marked = field < (retro ? 200 : 172) ? blend_over(line, mark) : mark;
        return blend_over(retro ? marked : scale_pixel(marked, get_coverage(field)), base);
    };
    transform_grid(image, image.area(), function, image,
                   paint_cells(image.area(), attributes, material, 12, scale, chevron), *edge);
}

/// Counts the adjacent brick pixels to the left (x) and right (y), up to a brick's length.
wick::Int2 measure_brick_run(const Terrain& terrain, int x, int y) {
    if (terrain.brick_rows(x, y, 1) == 0) return {-1, -1};
    wick::Int2 run{0, 0};
    while (run.x < 8 && terrain.brick_rows(x - run.x - 1, y, 1) != 0) ++run.x;
    while (run.y < 8 && terrain.brick_rows(x + run.y + 1, y, 1) != 0) ++run.y;
    return run;
}

/// Returns the brick texture coordinate. The two rows of one brick have the same end columns.
wick::Int2 get_brick_texel(const Terrain& terrain, int x, int y) {
    const wick::Int2 run = measure_brick_run(terrain, x, y);
    const auto count_shared_ends = [&](int row) {
        const wick::Int2 other = measure_brick_run(terrain, x, row);
        return other.x < 0 ? -1 : int{other.x == run.x} + int{other.y == run.y};
    };
    const int above = count_shared_ends(y - 1), below = count_shared_ends(y + 1);
    return {run.x <= run.y ? std::min(run.x, 3) : 7 - std::min(run.y, 3),
            above == below ? y % 2 : int{above > below}};
}

} // namespace

PixelGrid paint_skins(IntRect area, const Grid<Skin>& skins, const TerrainArt& art) {
    PixelGrid image = repeat_tile(area, art.get_tile(Skin::soil));
    for (const Skin skin :
         {Skin::rock, Skin::masonry, Skin::metal, bark, Skin::wood, Skin::foliage}) {
        if (const auto edge = find_outline(skins, skin, area, art.scale))
            blend_inlay(image, repeat_tile(area, art.get_tile(skin)), *edge, art.scale);
    }
    return image;
}

void paint_markings(PixelGrid& image, const TerrainAttributeMaps& attributes,
                    const TerrainArt& art) {
    paint_one_way(image, Material::oneway_left, attributes, art);
    paint_one_way(image, Material::oneway_right, attributes, art);
    paint_steel(image, attributes, art);
}

void paint_bricks(PixelGrid& image, const Terrain& terrain, const TerrainArt& art) {
    const int scale = art.scale;
    const auto paint = [&](int x, int y) {
        const wick::Int2 shift = (get_brick_texel(terrain, x, y) - wick::Int2(x, y)) * scale;
        const IntRect clipped = scale_rect({x, y, 1, 1}, scale).overlap(image.area());
        for (int py = clipped.y; py < clipped.bottom(); ++py) {
            for (int px = clipped.x; px < clipped.right(); ++px)
                image.at(px, py) = art.brick.at(px + shift.x, py + shift.y);
        }
    };
    const IntRect level_area = to_level_area(image.area(), scale);
    for (int x = level_area.x; x < level_area.right(); ++x) {
        for (int top = level_area.y; top < level_area.bottom(); top += BitGrid::band) {
            for (Rows rows = terrain.brick_rows(x, top, BitGrid::band); rows != 0; rows &= rows - 1)
                paint(x, top + std::countr_zero(rows));
        }
    }
}

} // namespace lumikins::terrain
