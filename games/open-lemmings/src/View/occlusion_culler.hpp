#pragma once

#include <View/render_state.hpp>
#include <View/terrain_view.hpp>

// Skipping empty and occluded regions halves the frame time of software rendering.
namespace lumikins {

/// Draws terrain chunks and scenery in level coordinates, and tracks their coverage of the stage.
class OcclusionCuller : public SpriteSink {
public:
    OcclusionCuller(Canvas& canvas, const Camera& camera, int level_width);

    void draw_back(const TerrainView::Chunk& chunk) {
        draw(chunk.back, chunk.back_cover, back_gaps_);
    }
    void draw_front(const TerrainView::Chunk& chunk) {
        draw(chunk.front, chunk.front_cover, front_gaps_);
    }
    void sprite(const wick::Image& image, Vec2 position, const wick::SpriteStyle& style) override;
    /// Records an area that the caller drew directly.
    void mark_painted(Rect level_area) { painted_.add(to_view_area(level_area)); }

    const wick::Patches& get_painted_area() const { return painted_; }
    /// Returns the area where neither terrain layer is opaque.
    wick::Patches get_backdrop_area() const { return back_gaps_ & front_gaps_; }

private:
    Rect to_view_area(Rect level_area) const;
    void draw(const wick::Image& image, const wick::Cover& cover, wick::Patches& gaps);

    Canvas& canvas_;
    const Camera& camera_;
    wick::Patches painted_{stage}, back_gaps_{stage}, front_gaps_{stage};
};

void draw_patches(Canvas& canvas, const wick::Patches& patches, const wick::Image& image,
                  Vec2 position, const wick::SpriteStyle& style = {});

} // namespace lumikins
