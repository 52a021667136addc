#pragma once

#include <View/perspective/camera_3d.hpp>
#include <View/perspective/terrain_mesh.hpp>
#include <View/terrain_view.hpp>

#include <wick/gl/quad_batch_3d.hpp>

namespace lumikins {

/// Draws the terrain's extruded outline (floors, walls and ceilings), textured with the same tiles
/// as its front.
class ExtrusionRenderer {
public:
    ExtrusionRenderer(wick::Graphics& graphics, const TerrainPainter& painter)
        : graphics_(graphics), painter_(painter) {}

    /// Replaces the geometry of `chunk`.
    void update_chunk(wick::IntRect chunk, std::span<const Face> faces, const Terrain& terrain);
    /// Draws the front-facing segments in `area`. `Pipeline::extrusion` must be current.
    void draw(wick::gl::QuadBatch3d& batch, const Camera3d& camera, Rect area) const;

private:
    /// A part of a face with a single material.
    struct Segment : Face {
        Vec2 shading_normal; ///< selects the lighting and the tile's orientation
        const wick::Pixmap* tile;
        Color from_shade, to_shade;
    };

    void draw_segment(wick::gl::QuadBatch3d& batch, const Camera3d& camera, const Segment& segment,
                      const wick::Image& tile) const;

    wick::Graphics& graphics_;
    const TerrainPainter& painter_;
    std::map<std::pair<int, int>, std::vector<Segment>> segments_; // by chunk origin
    std::vector<std::pair<const wick::Pixmap*, wick::Image>> tile_images_;
};

} // namespace lumikins
