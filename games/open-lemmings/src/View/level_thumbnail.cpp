#include <View/level_thumbnail.hpp>

#include <View/follow_camera.hpp>
#include <View/playback.hpp>
#include <View/world_view.hpp>

namespace lumikins {

wick::Image render_level_thumbnail(Canvas& canvas, Art& art, const Level& level, float scale) {
    Playback playback(level);
    playback.seek(rules::first_release + 4 * rules::ticks_per_second);

    // Rendering at the art's native scale and then downsampling avoids aliasing in pixel art.
    wick::Graphics& graphics = art.graphics();
    const auto make_target = [&](float pixel_scale) {
        return graphics.target(stage.size() * pixel_scale + 0.5F, {.scale = pixel_scale});
    };
    const wick::Image full_size = make_target(art.scale()), thumbnail = make_target(scale);
    canvas.into(full_size, wick::black, [&] {
        WorldView().draw(canvas, art, playback.get_render_state(1, true),
                         get_initial_camera(level));
    });
    canvas.into(thumbnail, wick::black, [&] { canvas.stretch(full_size, thumbnail.place); });
    return thumbnail;
}

} // namespace lumikins
