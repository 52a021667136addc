#include <View/occlusion_culler.hpp>

namespace lumikins {

OcclusionCuller::OcclusionCuller(Canvas& canvas, const Camera& camera, int level_width)
    : canvas_(canvas), camera_(camera) {
    // The editor's camera can show areas outside the level.
    const Rect level = to_view_area({0, 0, static_cast<float>(level_width), stage.h});
    for (const Rect outside :
         {Rect{0, 0, stage.w, level.y}, Rect{0, level.bottom(), stage.w, stage.h},
          Rect{0, 0, level.x, stage.h}, Rect{level.right(), 0, stage.w, stage.h}}) {
        back_gaps_.add(outside);
    }
    front_gaps_ = back_gaps_;
}

Rect OcclusionCuller::to_view_area(Rect level_area) const {
    return Rect::at(camera_.to_view(level_area.corner()), level_area.size() * camera_.zoom);
}

void OcclusionCuller::draw(const wick::Image& image, const wick::Cover& cover,
                           wick::Patches& gaps) {
    for (const Rect span : cover.painted) {
        canvas_.clipped(span, [&] { canvas_.sprite(image, {0, 0}); });
        mark_painted(span);
    }
    for (const Rect span : cover.see_through) gaps.add(to_view_area(span));
}

void OcclusionCuller::sprite(const wick::Image& image, Vec2 position,
                             const wick::SpriteStyle& style) {
    canvas_.sprite(image, position, style);
    Rect bounds = image.place;
    if (style.flip_x) bounds.x = -bounds.right();
    mark_painted(bounds.moved(position).grown(1));
}

void draw_patches(Canvas& canvas, const wick::Patches& patches, const wick::Image& image,
                  Vec2 position, const wick::SpriteStyle& style) {
    patches.each(
        [&](Rect patch) { canvas.clipped(patch, [&] { canvas.sprite(image, position, style); }); });
}

} // namespace lumikins
