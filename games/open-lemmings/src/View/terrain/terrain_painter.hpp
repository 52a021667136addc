#pragma once

#include <View/terrain/surface_decorator.hpp>

namespace lumikins {

/// Paints terrain textures one chunk at a time, from a level's shapes and its current terrain.
class TerrainPainter {
public:
    /// Each pixmap covers the chunk plus a one-pixel border that matches its neighbors. A fully
    /// transparent layer is an empty pixmap.
    struct Chunk {
        wick::Pixmap front; // solid terrain and plants
        wick::Pixmap back;  // the visible part of the back wall
    };

    /// The maximum distance at which a terrain change affects the textures, in level pixels.
    static constexpr int influence_radius = terrain::SurfaceDecorator::influence_radius;

    /// `art` must outlive the painter.
    TerrainPainter(const TerrainArt& art, const Level& level);

    /// `terrain` must belong to the same level. A chunk outside the level is empty.
    Chunk paint(const Terrain& terrain, int chunk_x, int chunk_y) const;
    /// Returns the bounding box of all pixels that `other` paints differently. It must have the
    /// same art, width and seed.
    wick::IntRect find_changed_area(const TerrainPainter& other) const;

    /// Returns the original terrain color at or next to a level pixel, for debris particles.
    wick::Color get_debris_color(int x, int y) const;

    /// Returns the texture and tint of a solid pixel.
    std::pair<const wick::Pixmap*, wick::Color> get_surface(const Terrain& terrain, int x,
                                                            int y) const;
    const TerrainArt& art() const { return *art_; }

private:
    wick::Pixmap to_pixmap(const terrain::PixelGrid& image) const;

    const TerrainArt* art_;
    terrain::TerrainAttributeMaps attributes_;
    terrain::SurfaceDecorator decorator_;
};

} // namespace lumikins
