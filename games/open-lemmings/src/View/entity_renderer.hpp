#pragma once

#include <View/render_state.hpp>

/// Draws a level's entities. Each function culls those far outside `area`.
namespace lumikins {

void draw_scenery(SpriteSink& sink, Art& art, const Level& level, Rect area);
/// Draws hatches, exits and traps.
void draw_props(BillboardSink& sink, Art& art, const RenderState& state, Rect area);
/// Draws the glow behind each Lumikin. Call it before `draw_crowd`.
void draw_halos(BillboardSink& sink, const RenderState& state, Rect area);
/// Draws the active Lumikins, and the removal animations of recently saved or lost ones.
void draw_crowd(SpriteSink& sink, Art& art, const RenderState& state, Rect area);

} // namespace lumikins
