#pragma once

#include <View/collision_texture.hpp>

namespace lumikins {

/// Draws the whole level scaled to `box`, and outlines the camera's viewport.
void draw_minimap(Canvas& canvas, Art& art, CollisionTexture& texture, const World& world,
                  const Camera& camera, Rect box);

} // namespace lumikins
