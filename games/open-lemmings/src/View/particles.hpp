#pragma once

#include <View/render_state.hpp>

namespace lumikins {

/// The maximum duration of an event's visual effect.
inline constexpr int max_particle_ticks = 60;

/// Draws the debris, sparks, smoke and flashes of recent events. Particles are stateless: each is a
/// function of its event and the event's age.
void draw_particles(BillboardSink& sink, Art& art, const RenderState& state, Rect area,
                    wick::FunctionRef<Color(int x, int y)> get_terrain_color);

/// Draws the world's ambient particles, such as fireflies, snow or embers.
void draw_ambient_particles(BillboardSink& sink, Art& art, const RenderState& state, Rect area);

} // namespace lumikins
