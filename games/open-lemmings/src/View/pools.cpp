#include <View/pools.hpp>

namespace lumikins {

void draw_pool(Canvas& canvas, const wick::Sheet& sheet, const Pool& pool, const RenderState& state,
               Rect area) {
    const Rect bounds = get_pool_bounds(pool);
    const Rect visible =
        Rect{bounds.x, bounds.y - max_wave_height, bounds.w, bounds.h + max_wave_height}.overlap(
            area);
    if (visible.empty()) return;
    const wick::Image& surface =
        sheet[liquid_names[index_of(pool.liquid)]].looped(state.ambient_seconds / 1.5F);
    const float width = surface.size().x, depth = surface.place.bottom();
    canvas.clipped(visible, [&] {
        const Rect body{bounds.x, bounds.y + depth - 1, bounds.w, bounds.h - depth + 1};
        canvas.stretch(surface.part({1, depth - 0.6F, 1, 0.2F}), body);
        for (float x = std::floor(visible.x / width) * width; x < visible.right(); x += width)
            canvas.sprite(surface, {x, bounds.y});
        canvas.gradient({body.x, body.y, body.w, std::max(body.h, 40.0F)}, wick::transparent,
                        wick::rgb(pool.liquid == Liquid::lava ? 0x500808 : 0x040618).faded(0.7F));
    });
}

} // namespace lumikins
