#pragma once

#include <View/render_context.hpp>

namespace lumikins {

class ShaderPrecompiler;
class World3d;

/// Renders a level with full art and lighting. Its only state is caches.
class WorldView {
public:
    /// Draws inside the frame's world pass, which applies pixel-art scaling and `bloom`.
    void draw_world(Canvas& canvas, Art& art, const RenderState& state, const Camera& camera,
                    bool bloom);
    /// Draws without a world pass, for thumbnails.
    void draw(Canvas& canvas, Art& art, const RenderState& state, Camera camera);

    /// Creates the view on first use, and again when the art style changes.
    TerrainView& get_terrain_view(const Art& art, const Level& level);
    /// Must be called before drawing a different level.
    void clear_cache() { terrain_.reset(); }
    /// Returns null until the 3D view is first used.
    const World3d* get_world_3d() const { return terrain_ ? (*terrain_)->world_3d.get() : nullptr; }

    bool always_3d = false; ///< uses the 3D renderer even at angle 0
    const ShaderPrecompiler* shader_precompiler = nullptr;

private:
    /// `World3d` references the terrain's art, so both are reloaded together.
    struct TerrainCache : TerrainView {
        using TerrainView::TerrainView;
        std::shared_ptr<World3d> world_3d;
    };

    void draw_2d(Canvas& canvas, const RenderContext& context, const wick::Patches& lit_area);
    void draw_3d(Canvas& canvas, const RenderContext& context, const wick::Patches& lit_area);
    void apply_light_map(Canvas& canvas, const Level& level, const wick::Patches& area) const;
    World3d& get_or_create_world_3d(Canvas& canvas, const Art& art, const Level& level);
    wick::Patches draw_light_map(Canvas& canvas, Art& art, const RenderState& state,
                                 const Camera& camera);

    std::optional<wick::Live<TerrainCache>> terrain_;
    wick::Image terrain_target_, light_map_;
};

} // namespace lumikins
