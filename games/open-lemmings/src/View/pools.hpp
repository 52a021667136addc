#pragma once

#include <View/render_state.hpp>

namespace lumikins {

/// In level pixels above a pool's top edge.
inline constexpr float max_wave_height = 4;

/// Draws the part of `pool` inside `area`, in level coordinates.
void draw_pool(Canvas& canvas, const wick::Sheet& sheet, const Pool& pool, const RenderState& state,
               Rect area);

} // namespace lumikins
