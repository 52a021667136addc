#pragma once

#include <View/render_state.hpp>
#include <View/terrain_view.hpp>

namespace lumikins {

/// The per-frame inputs shared by the 2D and 3D renderers.
struct RenderContext {
    Art& art;
    Layers& layers;
    const RenderState& state;
    const Camera& camera;
    const TerrainView& terrain_view;
    const wick::Image& terrain_target; ///< a stage-sized render target
    float pixels_per_unit;
    Rect visible_area = camera.get_visible_bounds();
    const Level& level = state.world.level();
};

} // namespace lumikins
