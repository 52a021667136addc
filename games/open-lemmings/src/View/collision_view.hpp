#pragma once

#include <View/collision_texture.hpp>

namespace lumikins {

/// Draws only what the simulation uses: collision terrain, trigger areas and Lumikin positions.
void draw_collision_view(Canvas& canvas, Art& art, CollisionTexture& texture,
                         const RenderState& state, const Camera& camera);

} // namespace lumikins
