#pragma once

#include <Service/art.hpp>
#include <View/camera.hpp>

namespace lumikins {

/// Renders the start of `level` to an image that covers the stage at `scale` pixels per view unit.
/// The image does not reference `art`.
wick::Image render_level_thumbnail(Canvas& canvas, Art& art, const Level& level, float scale);

} // namespace lumikins
