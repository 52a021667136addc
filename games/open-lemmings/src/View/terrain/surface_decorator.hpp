#pragma once

#include <Sim/terrain.hpp>
#include <View/terrain/pixel_grid.hpp>
#include <View/terrain/terrain_art.hpp>
#include <View/terrain/terrain_attribute_maps.hpp>

namespace lumikins::terrain {

/// Paints the cap (grass, snow or sand) and plants along the unmodified terrain's upper and lower
/// surfaces.
class SurfaceDecorator {
public:
    /// The maximum distance from a plant's pixels to its roots, in level pixels.
    static constexpr int influence_radius = 12;
    /// The maximum distance at which a change to the attribute maps affects decorations.
    static constexpr int dependency_radius = 3 * influence_radius + 1;

    SurfaceDecorator(const TerrainArt& art, const TerrainAttributeMaps& attributes, int seed);

    /// Call it before lighting.
    void paint_cap(PixelGrid& image) const;
    /// Paints the plants whose roots are still in `terrain`, behind the existing pixels.
    void paint_plants(PixelGrid& image, const Terrain& terrain) const;
    /// Returns a transparent pixel where there is no cap.
    wick::Pixel get_cap_pixel(int x, int y) const;

private:
    /// The outermost solid pixel of a surface in one column.
    struct SurfacePoint {
        int x, y;
        int clearance, thickness;  // extent of air outside and solid inside
        int left = -1, right = -1; // indices of the adjacent points, or -1
        float smoothed_y = 0;      // averaged along the surface
        float compression = 1;     // makes the cap thinner on thin terrain
    };
    struct Plant {
        int x, y;
        const TerrainArt::PlantType* type;
        const wick::Pixmap* sprite;
        unsigned root_mask; // one bit per supporting pixel, x - 2 to x + 2
    };

    /// Returns the points with air at `normal_y` (-1 above, 1 below), sorted by column. `foliage`
    /// selects foliage instead of the skins that have a cap.
    std::vector<SurfacePoint> find_surface_points(const TerrainAttributeMaps& attributes,
                                                  int normal_y, bool foliage) const;
    void smooth_top_points(const TerrainAttributeMaps& attributes);
    void scatter_plants(const TerrainArt::PlantType& type, const std::vector<SurfacePoint>& points,
                        const TerrainAttributeMaps& attributes, int seed);

    const TerrainArt* art_;
    std::vector<SurfacePoint> top_points_;
    std::vector<Plant> plants_; // sorted by column
};

} // namespace lumikins::terrain
