#include <View/parallax.hpp>

#include <View/occlusion_culler.hpp>

namespace lumikins {
namespace {

/// Calls `visit` with the position of each horizontal repetition of `layer` on the stage.
void for_each_tile(const Layers::Layer& layer, const Camera& camera, float pixels_per_unit,
                   wick::FunctionRef<void(Vec2)> visit) {
    const float width = layer.image.size().x,
                scroll = snap_to_pixels((camera.centre.x - stage.centre().x) * layer.scroll_rate,
                                        pixels_per_unit);
    for (int i = static_cast<int>(std::floor(scroll / width)); i * width - scroll < stage.w; ++i)
        visit({i * width - scroll, 0});
}

} // namespace

void draw_parallax_layers(Canvas& canvas, const Layers::All& layers, const Camera& camera,
                          wick::Patches visible_area) {
    std::array layer_areas{visible_area, visible_area, visible_area};
    for (std::size_t i = layers.size(); i-- > 0;) {
        wick::Patches painted(stage), see_through(stage);
        for_each_tile(layers[i], camera, canvas.pixels_per_unit(), [&](Vec2 position) {
            for (const Rect span : layers[i].cover.painted) painted.add(span.moved(position));
            for (const Rect span : layers[i].cover.see_through)
                see_through.add(span.moved(position));
        });
        layer_areas[i] = visible_area & painted;
        visible_area = visible_area & see_through;
    }
    for (std::size_t i = 0; i < layers.size(); ++i) {
        for_each_tile(layers[i], camera, canvas.pixels_per_unit(), [&](Vec2 position) {
            draw_patches(canvas, layer_areas[i], layers[i].image, position);
        });
    }
}

} // namespace lumikins
