#include <View/terrain/surface_decorator.hpp>

#include <Sim/differences.hpp>

#include <wick/core/hash.hpp>

#include <cmath>

namespace lumikins::terrain {
namespace {

using wick::IntRect;

constexpr int max_step = 4; // a higher step splits a surface
constexpr int root_radius = 2;
constexpr int max_bare_gap = 2; // gaps up to this height get no decoration

/// Returns the `items` with `left` <= x < `right`. They must be sorted by x.
template <class Item>
std::span<const Item> select_columns(const std::vector<Item>& items, int left, int right) {
    return {std::ranges::lower_bound(items, left, {}, &Item::x),
            std::ranges::lower_bound(items, right, {}, &Item::x)};
}

bool is_submerged(const TerrainAttributeMaps& attributes, int x, int y) {
    return std::ranges::any_of(attributes.pools,
                               [=](IntRect pool) { return pool.contains({x, y}); });
}

} // namespace

SurfaceDecorator::SurfaceDecorator(const TerrainArt& art, const TerrainAttributeMaps& attributes,
                                   int seed)
    : art_(&art), top_points_(find_surface_points(attributes, -1, false)) {
    smooth_top_points(attributes);
    const std::vector<SurfacePoint> undersides = find_surface_points(attributes, 1, false);
    for (const TerrainArt::PlantType& type : art.plant_types) {
        if (type.placement == TerrainArt::Placement::foliage) {
            if (!type.hangs && art.has_cap[index_of(Skin::foliage)]) continue;
            scatter_plants(type, find_surface_points(attributes, type.hangs ? 1 : -1, true),
                           attributes, seed);
        } else {
            scatter_plants(type, type.hangs ? undersides : top_points_, attributes, seed);
        }
    }
    std::ranges::stable_sort(plants_, {}, &Plant::x);
}

std::vector<SurfaceDecorator::SurfacePoint>
SurfaceDecorator::find_surface_points(const TerrainAttributeMaps& attributes, int normal_y,
                                      bool foliage) const {
    const auto is_air = [&](int x, int y) { return attributes.material.at(x, y) == Material::air; };
    const auto supports_decoration = [&](int x, int y) {
        if (is_air(x, y) || attributes.material.at(x, y) == Material::steel) return false;
        const Skin skin = attributes.skin.at(x, y);
        return foliage ? skin == Skin::foliage : art_->has_cap[index_of(skin)];
    };
    const auto measure_run = [](int x, int y, int step, const auto& predicate) {
        int length = 0;
        while (length < 2 * influence_radius &&
               predicate(x, std::clamp(y + length * step, 0, Terrain::height - 1)))
            ++length;
        return length;
    };
    std::vector<SurfacePoint> points;
    for (int y = 0; y < Terrain::height; ++y) {
        const int outside = y + normal_y;
        const auto add_point = [&](int i) {
            const int x = i - 1;
            if (!is_air(x, outside) || !supports_decoration(x, y) ||
                is_submerged(attributes, x, outside))
                return;
            const int clearance = measure_run(x, outside, normal_y, is_air);
            if (clearance > max_bare_gap)
                points.push_back(
                    {x, y, clearance, measure_run(x, y, -normal_y, supports_decoration)});
        };
        for_each_difference(&attributes.material.at(-1, y), &attributes.material.at(-1, outside),
                            attributes.width + 2, add_point);
    }
    std::ranges::stable_sort(points, {}, &SurfacePoint::x);
    std::span<const SurfacePoint> next; // the points of the next column
    for (int i = 0; i < std::ssize(points); ++i) {
        if (i == 0 || points[i].x != points[i - 1].x) {
            const auto after = [&](auto from, int x) {
                return std::find_if(from, points.cend(),
                                    [x](const SurfacePoint& point) { return point.x > x; });
            };
            const auto first = after(points.cbegin() + i, points[i].x);
            next = {first, after(first, points[i].x + 1)};
        }
        const auto step = [&](const SurfacePoint& other) {
            return std::abs(other.y - points[i].y);
        };
        const auto nearest = std::ranges::min_element(next, {}, step);
        if (nearest == next.end() || step(*nearest) > max_step) continue;
        points[i].right = &*nearest - points.data();
        points[points[i].right].left = i;
    }
    return points;
}

void SurfaceDecorator::smooth_top_points(const TerrainAttributeMaps& attributes) {
    const bool retro = art_->scale == 1;
    for (SurfacePoint& point : top_points_) {
        point.smoothed_y = point.y;
        point.compression =
            retro ? 1 + (point.thickness < 10) : std::clamp(16.0F / point.thickness, 1.0F, 2.2F);
        // The cap tapers toward the base of a wall.
        const auto ends_at_wall = [&](int next, int dx) {
            return next < 0 && attributes.material.at(point.x + dx, point.y - 1) != Material::air;
        };
        if (ends_at_wall(point.left, -1) || ends_at_wall(point.right, 1))
            point.compression += retro ? 1 : 3;
    }
    for (int pass = 0; pass < (retro ? 0 : 8); ++pass) {
        const std::vector<SurfacePoint> previous = top_points_;
        for (SurfacePoint& point : top_points_) {
            const SurfacePoint left = point.left < 0 ? point : previous[point.left];
            const SurfacePoint right = point.right < 0 ? point : previous[point.right];
            point.smoothed_y =
                std::clamp((left.smoothed_y + 2 * point.smoothed_y + right.smoothed_y) / 4,
                           point.y - 0.6F, point.y + 0.6F);
            point.compression = (left.compression + point.compression + right.compression) / 3;
        }
    }
}

void SurfaceDecorator::scatter_plants(const TerrainArt::PlantType& type,
                                      const std::vector<SurfacePoint>& points,
                                      const TerrainAttributeMaps& attributes, int seed) {
    const bool tall = type.placement == TerrainArt::Placement::tall;
    const auto is_suitable = [&](const SurfacePoint& point) {
        if (type.placement == TerrainArt::Placement::foliage) return true;
        if (point.left < 0 || point.right < 0 || point.clearance < (tall ? 16 : 6)) return false;
        const SurfacePoint &left = points[point.left], &right = points[point.right];
        const int slope = std::abs(left.y - point.y) + std::abs(right.y - point.y);
        return left.left >= 0 && right.right >= 0 && slope <= (tall && !type.hangs ? 1 : 4);
    };
    for (const SurfacePoint& point : points) {
        if (!is_suitable(point)) continue;
        // One plant at a random position in each interval of `spacing` columns.
        const std::uint64_t random_bits =
            wick::Hash()
                .add(seed, type.hangs, type.placement, point.x / type.spacing, point.y / 32)
                .value();
        if (static_cast<int>(random_bits % type.spacing) != point.x % type.spacing) continue;
        unsigned root_mask = 0;
        for (int i = 0; i <= 2 * root_radius; ++i) {
            const int x = point.x - root_radius + i;
            if (x >= 0 && x < attributes.width &&
                attributes.material.at(x, point.y) != Material::air)
                root_mask |= 1U << i;
        }
        const wick::Pixmap& image = type.variants[(random_bits >> 32) % type.variants.size()];
        plants_.push_back({point.x, point.y, &type, &image, root_mask});
    }
}

void SurfaceDecorator::paint_cap(PixelGrid& image) const {
    const int scale = art_->scale;
    const wick::Int2 size = art_->cap.size();
    const IntRect level_area = to_level_area(image.area(), scale);
    for (const SurfacePoint& point :
         select_columns(top_points_, level_area.x, level_area.right())) {
        // Starts above the surface, to cover the smoothed outline.
        const int above = std::min(max_step, (point.clearance + 1) / 2);
        const IntRect clipped =
            scale_rect({point.x, point.y - above, 1, above + point.thickness}, scale)
                .overlap(image.area());
        for (int x = clipped.x; x < clipped.right(); ++x) {
            const float x_offset = (x + 0.5F) / scale - (point.x + 0.5F);
            const int next = x_offset < 0 ? point.left : point.right;
            const SurfacePoint& other = next < 0 ? point : top_points_[next];
            const float surface =
                std::lerp(point.smoothed_y, other.smoothed_y, std::abs(x_offset)) * scale;
            const float compression =
                std::lerp(point.compression, other.compression, std::abs(x_offset));
            const int column = wrap_index(x, size.x);
            for (int y = clipped.y; y < clipped.bottom(); ++y) {
                const int depth = std::max(0, static_cast<int>((y - surface) * compression * 256));
                const int row = depth / 256, row_fraction = depth % 256;
                if (row + 1 >= size.y) break;
                const wick::Pixel cap = scale_pixel(art_->cap.at(column, row), 255 - row_fraction) +
                                        scale_pixel(art_->cap.at(column, row + 1), row_fraction);
                image.at(x, y) = blend_over(cap, image.at(x, y));
            }
        }
    }
}

void SurfaceDecorator::paint_plants(PixelGrid& image, const Terrain& terrain) const {
    const int scale = art_->scale;
    const auto has_support = [&](const Plant& plant) {
        for (int i = 0; i <= 2 * root_radius; ++i) {
            const Material material = terrain.at(plant.x - root_radius + i, plant.y);
            if ((plant.root_mask >> i & 1) != 0 &&
                (material == Material::air || material == Material::brick))
                return false;
        }
        return true;
    };
    const IntRect level_area = to_level_area(image.area(), scale).grown(influence_radius);
    for (const Plant& plant : select_columns(plants_, level_area.x, level_area.right())) {
        const wick::Int2 anchor = wick::Int2(plant.x, plant.y + int{plant.type->hangs}) * scale;
        const IntRect plant_area = IntRect::at(anchor - plant.type->origin, plant.sprite->size());
        const IntRect clipped = plant_area.overlap(image.area());
        if (clipped.empty() || !has_support(plant)) continue;
        // Leaves cover the foliage's lit rim, which would otherwise show as a line.
        const bool in_front = plant.type->placement == TerrainArt::Placement::foliage;
        for (int y = clipped.y; y < clipped.bottom(); ++y) {
            wick::Pixel* out = &image.at(clipped.x, y);
            const wick::Pixel* in = &plant.sprite->at(clipped.x - plant_area.x, y - plant_area.y);
            for (int i = 0; i < clipped.w; ++i)
                out[i] = in_front ? blend_over(in[i], out[i]) : blend_over(out[i], in[i]);
        }
    }
}

wick::Pixel SurfaceDecorator::get_cap_pixel(int x, int y) const {
    PixelGrid pixel({x * art_->scale, y * art_->scale, 1, 1});
    paint_cap(pixel);
    return pixel.at(pixel.area().x, pixel.area().y);
}

} // namespace lumikins::terrain
