#include <View/terrain/terrain_attribute_maps.hpp>

#include <Sim/differences.hpp>
#include <Sim/level_builder.hpp>
#include <Sim/shapes.hpp>
#include <View/terrain/mask_filters.hpp>
#include <View/terrain/terrain_art.hpp>

#include <cmath>

namespace lumikins::terrain {
namespace {

using wick::IntRect;
using Byte = std::uint8_t;

IntRect get_map_area(int width) {
    const int chunks = (width + Terrain::chunk_width - 1) / Terrain::chunk_width;
    return IntRect{0, 0, chunks * Terrain::chunk_width, Terrain::height}.grown(
        TerrainAttributeMaps::margin);
}

/// Replaces `std::fill_n`, which is slow for enumerations.
template <class T>
void fill_bytes(T& first, int count, T value) {
    static_assert(sizeof(T) == 1);
    std::memset(&first, static_cast<int>(value), count);
}

/// Returns the first column in [`left`, `right`) of row `y` that equals `value`, or `right`.
int find_in_row(const Mask8& mask, int y, int left, int right, Byte value) {
    const Byte* start = &mask.at(left, y);
    const void* found = std::memchr(start, value, right - left);
    return found ? left + static_cast<int>(static_cast<const Byte*>(found) - start) : right;
}

/// Fills the margin by repeating the level's edge pixels.
template <class T>
void extend_edges(Grid<T>& grid, int width) {
    const IntRect area = grid.area();
    for (int y = 0; y < Terrain::height; ++y) {
        std::fill_n(&grid.at(area.x, y), -area.x, grid.at(0, y));
        std::fill_n(&grid.at(width, y), area.right() - width, grid.at(width - 1, y));
    }
    for (int i = 1; i <= TerrainAttributeMaps::margin; ++i) {
        constexpr int last = Terrain::height - 1;
        std::copy_n(&grid.at(area.x, 0), area.w, &grid.at(area.x, -i));
        std::copy_n(&grid.at(area.x, last), area.w, &grid.at(area.x, last + i));
    }
}

/// Copies the skin of `known` pixels to the unknown pixels next to them.
void dilate_skin(Grid<Skin>& skin, Mask8 known) {
    const IntRect inner = skin.area().grown(-1);
    std::vector<wick::Int2> frontier;
    for (const wick::Int2 direction : {wick::Int2(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
        frontier.clear();
        for (int y = inner.y; y < inner.bottom(); ++y) {
            const Byte* row = &known.at(inner.x, y);
            for_each_difference(row, &known.at(inner.x + direction.x, y + direction.y), inner.w,
                                [&](int i) {
                                    if (row[i] == 0) frontier.emplace_back(inner.x + i, y);
                                });
        }
        for (const wick::Int2 first : frontier) {
            for (const wick::Int2 at : {first, first - direction}) {
                if (!inner.contains(at) || known.at(at.x, at.y) != 0) break;
                skin.at(at.x, at.y) = skin.at(at.x + direction.x, at.y + direction.y);
                known.at(at.x, at.y) = 255;
            }
        }
    }
}

bool is_natural(Skin skin) {
    return skin == Skin::soil || skin == Skin::rock;
}

/// Displaces the borders between soil and rock, so that they do not look geometric.
void perturb_skin_borders(Grid<Skin>& skin, const Mask8& solid, IntRect level) {
    constexpr int max_displacement = 3;
    constexpr Byte soil = 1, rock = 2;
    const auto kind = [](Skin value) {
        return (value == Skin::soil) * soil + (value == Skin::rock) * rock;
    };
    const Mask8 kinds_mask = make_mask(skin.area(), kind, skin);
    const auto dilate = [](const Mask8& mask, IntRect area, int dx, int dy) {
        const auto at = [&](int steps) { return shift_grid(mask, steps * dx, steps * dy); };
        return make_mask(
            area, [](auto... kinds) { return (kinds | ...); }, at(-3), at(-2), at(-1), at(0), at(1),
            at(2), at(3));
    };
    const Mask8 nearby_kinds =
        dilate(dilate(kinds_mask, level.grown(max_displacement), 1, 0), level, 0, 1);

    std::vector<int> displacement(level.w + 2 * level.h);
    for (int i = 0; i < std::ssize(displacement); ++i)
        displacement[i] = std::lround(1.5 * std::sin(i / 4.3) + 1.1 * std::sin(i / 1.9));
    for (int y = 0; y < level.h; ++y) {
        for (int x = find_in_row(nearby_kinds, y, 0, level.w, soil | rock); x < level.w; ++x) {
            if (nearby_kinds.at(x, y) != (soil | rock)) continue;
            const int from_x = x + displacement[y + x / 3], from_y = y + displacement[x + y / 3];
            const Byte other = kinds_mask.at(from_x, from_y);
            if ((other | kinds_mask.at(x, y)) == (soil | rock) && solid.at(from_x, from_y) != 0)
                skin.at(x, y) = other == soil ? Skin::soil : Skin::rock;
        }
    }
}

/// Returns the mask of enclosed air regions that have a ceiling of mostly soil or rock and an area
/// of at most `max_cave_area`.
Mask8 find_caves(const Mask8& terrain_mask, const Grid<Skin>& skin, IntRect level) {
    Mask8 visited = terrain_mask; // solid pixels count as visited
    constexpr int max_cave_area = 12000;
    Mask8 caves(visited.area());
    std::vector<IntRect> runs;
    // Adds the horizontal run of air that contains the pixel.
    const auto add_run = [&](int x, int y) {
        const int right = find_in_row(visited, y, x, level.w, 255);
        while (x > 0 && visited.at(x - 1, y) == 0) --x;
        std::fill_n(&visited.at(x, y), right - x, 255);
        runs.push_back({x, y, right - x, 1});
    };
    const auto for_each_air_run = [&](int y, int left, int right, const auto& visit) {
        if (y < 0 || y >= level.h) return;
        while ((left = find_in_row(visited, y, left, right, 0)) < right) visit(left, y);
    };
    const auto is_roofed = [&] {
        int roof_score = 0;
        for (const IntRect& run : runs) {
            for (int x = run.x; x < run.right(); ++x) {
                if (terrain_mask.at(x, run.y - 1) != 0)
                    roof_score += is_natural(skin.at(x, run.y - 1)) ? 1 : -2;
            }
        }
        return roof_score > 0;
    };
    const auto flood_fill = [&](int x, int y) {
        runs.clear();
        add_run(x, y);
        int size = 0;
        IntRect bounds;
        for (std::size_t next = 0; next < runs.size();) {
            const IntRect run = runs[next++];
            size += run.w;
            bounds = bounds.joined(run);
            for (const int dy : {-1, 1}) for_each_air_run(run.y + dy, run.x, run.right(), add_run);
        }
        if (size > max_cave_area || bounds.overlap(level.grown(-1)) != bounds || !is_roofed())
            return;
        for (const IntRect& run : runs) std::fill_n(&caves.at(run.x, run.y), run.w, 255);
    };
    for (int y = 0; y < level.h; ++y) for_each_air_run(y, 0, level.w, flood_fill);
    return caves;
}

/// A chamfer distance transform, in thirds of a pixel. Light comes from above, so upward steps cost
/// more than downward ones.
void compute_distance_field(Mask8& distance) {
    const IntRect inner = distance.area().grown(-1);
    const auto propagate_from_row = [&](int y, int dy, Byte straight, Byte diagonal) {
        const auto nearest = [=](Byte own, Byte left, Byte middle, Byte right) {
            const Byte corner = std::min<Byte>(std::min(left, right), 255 - diagonal) + diagonal;
            const Byte side = std::min<Byte>(middle, 255 - straight) + straight;
            return std::min(own, std::min(corner, side));
        };
        transform_grid(distance, {inner.x, y, inner.w, 1}, nearest, distance,
                       shift_grid(distance, -1, dy), shift_grid(distance, 0, dy),
                       shift_grid(distance, 1, dy));
    };
    // Doubling the stride lets the row pass vectorize, which a sequential scan would not.
    std::vector<Byte> previous(inner.w);
    const auto propagate_along_row = [&](Byte* row, int direction, int cost) {
        for (int stride = 1; stride * cost < 255; stride *= 2) {
            std::copy_n(row, inner.w, previous.begin());
            const Byte stride_cost = stride * cost, *from = &previous[direction > 0 ? 0 : stride];
            Byte* to = row + (direction > 0 ? stride : 0);
            for (int i = 0, count = inner.w - stride; i < count; ++i)
                to[i] =
                    std::min<Byte>(to[i], std::min<Byte>(from[i], 255 - stride_cost) + stride_cost);
        }
    };
    for (int y = inner.y; y < inner.bottom(); ++y) {
        propagate_along_row(&distance.at(inner.x, y), 1, 4);
        propagate_along_row(&distance.at(inner.x, y), -1, 5);
    }
    for (int y = inner.y; y < inner.bottom(); ++y) propagate_from_row(y, -1, 3, 5);
    for (int y = inner.bottom() - 1; y >= inner.y; --y) propagate_from_row(y, 1, 7, 8);
}

/// Converts distance to darkness, with low-frequency variation that hides tile repetition.
void convert_to_darkness(Mask8& mask, bool quantize_darkness) {
    std::array<Byte, 256> curve{};
    for (int i = 0; i < 256; ++i) curve[i] = 255 * wick::ease(0.03F + i / 185.0F);
    const IntRect area = mask.area();
    std::vector<Byte> variation(area.w + 3 * area.h);
    for (int i = 0; i < std::ssize(variation); ++i)
        variation[i] = 15 + std::lround(9 * std::sin(i / 31.0) + 5 * std::sin(i / 11.3));
    for (int y = 0; y < area.h; ++y) {
        Byte* row = &mask.at(area.x, area.y + y);
        const Byte *first_wave = &variation[2 * y], *second_wave = &variation[area.h - y];
        for (int x = 0; x < area.w; ++x) row[x] = curve[row[x]];
        for (int x = 0; x < area.w; ++x)
            row[x] =
                static_cast<std::uint16_t>(row[x] * (256 - first_wave[x] - second_wave[x])) / 256;
        if (!quantize_darkness) continue;
        for (int x = 0; x < area.w; ++x)
            row[x] = static_cast<std::uint16_t>(row[x] + 8 + (x + y) % 2 * 7) / 76 * 76;
    }
}

/// Rasterizes the shape attributes that the simulation ignores. `windows` receives the pixels where
/// an air shape removes the back wall, which also applies to caves.
void rasterize_visual_attributes(const Level& level, TerrainAttributeMaps& attributes,
                                 Mask8& windows) {
    for (const Shape& shape : level.terrain) {
        const bool air = shape.material == Material::air;
        if (air && !shape.behind) continue; // cutting leaves the skin unchanged
        const bool straight = shape.form == Form::rect || shape.form == Form::polygon;
        const Skin skin = shape.skin == Skin::wood && !straight ? bark : shape.skin;
        IntRect box;
        rasterize(shape, level.width, [&](int y, int left, int right) {
            box = box.joined({left, y, right - left, 1});
            if (!shape.behind) return fill_bytes(attributes.skin.at(left, y), right - left, skin);
            fill_bytes(attributes.wall_skin.at(left, y), right - left, skin);
            fill_bytes<Byte>(attributes.wall_mask.at(left, y), right - left, air ? 0 : 255);
            fill_bytes<Byte>(windows.at(left, y), right - left, air ? 255 : 0);
        });
        if (!shape.behind && shape.material != Material::earth && !box.empty())
            attributes.bounds[index_of(shape.material)].push_back(box);
    }
}

template <class T>
IntRect find_difference_bounds(const Grid<T>& original, const Grid<T>& other) {
    const IntRect area = original.area();
    IntRect box;
    for (int y = area.y; y < area.bottom(); ++y) {
        int first = -1, last = -1;
        for_each_difference(&original.at(area.x, y), &other.at(area.x, y), area.w, [&](int i) {
            if (first < 0) first = i;
            last = i;
        });
        if (first >= 0) box = box.joined({area.x + first, y, last - first + 1, 1});
    }
    return box;
}

/// Returns the bounding box of both lists' items, excluding their common prefix and suffix.
IntRect find_difference_bounds(std::span<const IntRect> original, std::span<const IntRect> other) {
    const auto start = std::ranges::mismatch(original, other);
    const auto end = std::mismatch(original.rbegin(), std::reverse_iterator(start.in1),
                                   other.rbegin(), std::reverse_iterator(start.in2));
    IntRect box;
    for (const IntRect& own : std::span(start.in1, end.first.base())) box = box.joined(own);
    for (const IntRect& own : std::span(start.in2, end.second.base())) box = box.joined(own);
    return box;
}

} // namespace

TerrainAttributeMaps::TerrainAttributeMaps(const Level& level, bool quantize_darkness)
    : width(level.width), material(get_map_area(width)), skin(material.area()),
      wall_mask(material.area()), wall_skin(material.area()), darkness(material.area()) {
    const std::vector<Material> painted = paint_materials(level);
    for (int y = 0; y < Terrain::height; ++y)
        std::copy_n(&painted[y * width], width, &material.at(0, y));
    Mask8 windows(material.area());
    rasterize_visual_attributes(level, *this, windows);
    extend_edges(material, width);
    extend_edges(skin, width);
    extend_edges(wall_mask, width);
    extend_edges(wall_skin, width);

    const IntRect area = material.area();
    const Mask8 solid = make_mask(area, [](Material m) { return -(m != Material::air); }, material);
    const IntRect inside{0, 0, width, Terrain::height};
    perturb_skin_borders(skin, solid, inside);
    extend_edges(skin, width);
    Mask8 caves = find_caves(solid, skin, inside);
    transform_grid(
        caves, area, [](Byte cave, Byte window) { return cave & ~window; }, caves, windows);
    const auto get_initial_distance = [](Byte in_terrain, Byte in_cave, Byte in_wall) {
        return in_terrain | ((in_cave | in_wall) & 48);
    };
    transform_grid(darkness, area, get_initial_distance, solid, caves, wall_mask);
    for (const Pool& pool : level.pools) {
        pools.push_back({pool.rect.x, pool.rect.y, pool.rect.w, pool.rect.h});
        const IntRect liquid = area.overlap(pools.back());
        const auto apply_pool_distance = [](Byte distance) { return std::max<Byte>(distance, 64); };
        if (!liquid.empty()) transform_grid(darkness, liquid, apply_pool_distance, darkness);
    }
    compute_distance_field(darkness);
    convert_to_darkness(darkness, quantize_darkness);

    const auto select_wall_skin = [](Byte behind, Skin own, Skin front) {
        return behind ? own : front;
    };
    transform_grid(wall_skin, area, select_wall_skin, wall_mask, wall_skin, skin);
    transform_grid(
        wall_mask, area, [](auto... masks) { return (masks | ...); }, wall_mask, solid, caves);
    dilate_skin(skin, solid);
    dilate_skin(wall_skin, wall_mask);
}

IntRect TerrainAttributeMaps::find_changed_area(const TerrainAttributeMaps& other) const {
    IntRect box = find_difference_bounds(material, other.material)
                      .joined(find_difference_bounds(skin, other.skin))
                      .joined(find_difference_bounds(wall_mask, other.wall_mask))
                      .joined(find_difference_bounds(wall_skin, other.wall_skin))
                      .joined(find_difference_bounds(darkness, other.darkness))
                      .joined(find_difference_bounds(pools, other.pools));
    for (std::size_t i = 0; i < bounds.size(); ++i)
        box = box.joined(find_difference_bounds(bounds[i], other.bounds[i]));
    return box;
}

} // namespace lumikins::terrain
