#pragma once

#include <View/perspective/extrusion_renderer.hpp>
#include <View/perspective/pipelines.hpp>
#include <View/render_context.hpp>

#include <wick/gl/pipeline_compiler.hpp>

namespace lumikins {

/// Renders the parts of a turned level that have depth. It needs OpenGL. Its only state is caches.
class World3d {
public:
    static constexpr int preparation_step_count = pipeline_count + 3;

    /// `terrain_view` must outlive it. If `pipelines` is null, it compiles them.
    World3d(Canvas& canvas, wick::Graphics& graphics, const TerrainView& terrain_view,
            const Level& level, wick::gl::QuadPipelines pipelines);

    /// Does the first frame's one-time work in small steps, until `step_count` are complete.
    void prepare(Canvas& canvas, const RenderContext& context, int step_count);
    void draw_backdrop(Canvas& canvas, const RenderContext& context);
    /// These two draw to `context.terrain_target`. The first clears it.
    void draw_terrain(Canvas& canvas, const RenderContext& context);
    void draw_crowd(Canvas& canvas, const RenderContext& context);
    const TerrainMesh& get_mesh() const { return mesh_; }

private:
    struct Frame : RenderContext {
        Camera3d camera_3d{camera};
        float half_depth = camera_3d.get_half_depth();
    };

    const wick::gl::QuadPipeline& get_pipeline(Pipeline pipeline) const {
        return (*pipelines_)[static_cast<int>(pipeline)];
    }
    GLint get_uniform(Pipeline pipeline, const char* name) const {
        return get_pipeline(pipeline).program->uniform(name);
    }
    void draw_pass(Canvas& canvas, const Frame& frame, const wick::Image& target, Pipeline pipeline,
                   Canvas::Drawing drawing);
    void update_terrain(const Frame& frame);
    void draw_front_with_reflection(const wick::Image& image, Vec3 origin);
    void draw_shadows(const Frame& frame);
    // These are in world_3d_pools.cpp.
    void update_pool_textures(Canvas& canvas, const Frame& frame);
    void draw_pool_surfaces(const Frame& frame);
    void draw_pool_fronts(const Frame& frame);

    int completed_step_count_ = 0;
    wick::gl::QuadBatch3d batch_;
    wick::gl::QuadPipelines pipelines_;
    TerrainMesh mesh_;
    ExtrusionRenderer extrusion_;
    wick::Image terrain_mask_; // opaque where the visible terrain is solid; x wraps around
    wick::Image backdrop_target_;
    wick::Image shadow_image_;
    std::vector<wick::Image> pool_textures_; // by pool index; each repeats horizontally
};

} // namespace lumikins
