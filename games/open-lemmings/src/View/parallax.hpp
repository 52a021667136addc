#pragma once

#include <View/render_state.hpp>

namespace lumikins {

/// Draws the sky, far and near layers, clipped to `visible_area`.
void draw_parallax_layers(Canvas& canvas, const Layers::All& layers, const Camera& camera,
                          wick::Patches visible_area);

} // namespace lumikins
