#pragma once

#include <Service/art.hpp>
#include <View/camera.hpp>
#include <View/terrain/terrain_painter.hpp>

#include <map>

namespace lumikins {

/// A cache of terrain chunk textures. A chunk is painted when it nears the viewport, repainted when
/// terrain within `TerrainPainter::influence_radius` changes, and evicted when far away.
class TerrainView {
public:
    struct Chunk {
        wick::Image front, back; ///< positioned in level coordinates; may be empty
        wick::Cover front_cover, back_cover;
        std::uint64_t neighborhood_version = 0, content_hash = 0;
        bool painted = false;
    };

    TerrainView(const Art& art, const Level& level);

    /// Paints the stale chunks that intersect `area`.
    void refresh(const Terrain& terrain, Rect area);
    /// Calls `visit` for each cached chunk in the columns that intersect `area`.
    void for_each_chunk(Rect area, wick::FunctionRef<void(const Chunk&)> visit) const;

    /// Invalidates the chunks that an edit affects. The level's world, width and seed must not
    /// change.
    void repaint(const Level& level);

    bool hd() const { return art_.scale > 1; }
    Color get_debris_color(int x, int y) const { return painter_.get_debris_color(x, y); }
    const TerrainPainter& painter() const { return painter_; }
    int get_paint_count() const { return paint_count_; }

private:
    using Column = std::array<Chunk, Terrain::chunk_rows()>;

    /// Paints up to `max_count` stale chunks of `column`, and returns their number.
    int refresh_column(const Terrain& terrain, int column, int max_count);
    wick::Image upload_chunk(const wick::Pixmap& pixels, Vec2 origin) const;

    wick::Graphics& graphics_;
    TerrainArt art_;
    TerrainPainter painter_;
    std::map<int, Column> columns_;
    int paint_count_ = 0;
};

} // namespace lumikins
