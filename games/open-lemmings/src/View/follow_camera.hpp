#pragma once

#include <Sim/timeline.hpp>
#include <View/camera.hpp>

namespace lumikins {

/// Returns a camera on the first hatch, offset in the hatch's facing direction.
Camera get_initial_camera(const Level& level);

/// Advances by one update a camera that follows an automatic playback.
Camera update_follow_camera(Camera camera, const Timeline& timeline);

} // namespace lumikins
