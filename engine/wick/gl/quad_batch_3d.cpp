#include <wick/gl/quad_batch_3d.hpp>

#include <wick/gl/layer.hpp>

namespace wick::gl {
namespace {

/// Vertices hold texel coordinates, since an atlas page may grow before they are drawn.
constexpr std::string_view quad_vertex_shader = R"(
layout(location = 0) in vec4 in_clip_position;
layout(location = 1) in vec3 in_position;
layout(location = 2) in vec2 in_texel;
layout(location = 3) in vec4 in_tint;
layout(location = 4) in vec2 in_texel_offset;
layout(location = 5) in vec4 in_texel_bounds;
uniform vec2 texture_size;
out vec4 tint;
out vec2 uv;
out vec3 position;
flat out vec2 uv_offset;
flat out vec4 uv_bounds;
void main() {
    gl_Position = in_clip_position;
    tint = in_tint.bgra;
    uv = in_texel / texture_size;
    position = in_position;
    uv_offset = in_texel_offset / texture_size;
    uv_bounds = in_texel_bounds / texture_size.xyxy;
})";

constexpr std::string_view quad_fragment_prelude = R"(
in vec4 tint;
in vec2 uv;
in vec3 position;
flat in vec2 uv_offset;
flat in vec4 uv_bounds;
out vec4 result;
#line 1
)";

std::shared_ptr<const Program> compile_quad_program(const QuadPipelineOptions& options) {
    const auto program = std::make_shared<Program>(
        options.name, quad_vertex_shader,
        std::string(quad_fragment_prelude).append(options.fragment_shader));
    program->use();
    for (int unit = 0; const auto& sampler : options.samplers)
        glUniform1i(program->uniform(sampler.name), unit++);
    return program;
}

} // namespace

std::vector<QuadPipeline> QuadPipeline::compile_all(const DriverQuirks& quirks,
                                                    std::span<const QuadPipelineOptions> options) {
    std::vector<QuadPipeline> pipelines;
    for (const QuadPipelineOptions& current : options) {
        const std::size_t first_use = std::ranges::find(options, current.fragment_shader,
                                                        &QuadPipelineOptions::fragment_shader) -
                                      options.begin();
        const auto shared_program = first_use < pipelines.size() && !quirks.duplicate_programs
                                        ? pipelines[first_use].program
                                        : compile_quad_program(current);
        pipelines.push_back(
            {shared_program, current.mode, shared_program->uniform("texture_size")});
    }
    return pipelines;
}

void QuadBatch3d::bind_texture(int unit, const Image& image) {
    glActiveTexture(GL_TEXTURE0 + unit);
    Surface::of(*image.texture).bind(image.smooth);
    // An image that is loaded during the pass binds its texture to the active unit.
    glActiveTexture(GL_TEXTURE0);
}

void QuadBatch3d::draw_pass(const Image& target, const QuadPipeline& pipeline,
                            Projection projection, FunctionRef<void()> drawing) {
    const auto run_pass = pipeline.mode >= QuadMode::depth_ignored ? draw_in_depth : draw_over;
    run_pass(Surface::of(*target.texture), [&] {
        projection_ = &projection;
        pipeline_ = nullptr;
        vertices_.clear(); // in case an exception ended the previous pass
        set_pipeline(pipeline);
        drawing();
        flush();
    });
}

void QuadBatch3d::set_pipeline(const QuadPipeline& pipeline) {
    if (pipeline_ == &pipeline) return;
    flush();
    pipeline_ = &pipeline;
    pipeline.program->use();
    (pipeline.mode == QuadMode::replace ? glDisable : glEnable)(GL_BLEND);
    (pipeline.mode >= QuadMode::depth_tested ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthMask(pipeline.mode == QuadMode::depth_written);
}

void QuadBatch3d::add_quad(const Image& image, const std::array<Corner, 4>& corners,
                           Vec2 texel_offset) {
    if (image.texture != image_.texture || image.smooth != image_.smooth) {
        flush();
        image_ = image;
    }
    const Vec2 source_origin = image.source.corner(), source_size = image.source.size();
    std::array<Vertex, 4> quad;
    std::ranges::transform(corners, quad.begin(), [&](const Corner& corner) {
        const Vec2 local = corner.image_position - image.place.corner();
        return Vertex{(*projection_)(corner.position),
                      corner.position,
                      source_origin + source_size * local / image.size(),
                      corner.tint,
                      texel_offset,
                      {source_origin, source_origin + source_size}};
    });
    for (const int index : {0, 1, 2, 0, 2, 3}) vertices_.push_back(quad[index]);
}

void QuadBatch3d::add_sprite(const Image& image, glm::vec3 origin, glm::vec3 x_axis,
                             glm::vec3 y_axis, Pixel tint, Vec2 texel_offset) {
    if (!image) return;
    const auto make_corner = [&](float x, float y) {
        return Corner{origin + x_axis * x + y_axis * y, {x, y}, tint};
    };
    const Rect area = image.place;
    add_quad(image,
             {make_corner(area.x, area.y), make_corner(area.right(), area.y),
              make_corner(area.right(), area.bottom()), make_corner(area.x, area.bottom())},
             texel_offset);
}

void QuadBatch3d::flush() {
    if (vertices_.empty()) return;
    Surface::of(*image_.texture).bind(image_.smooth);
    const Vec2 texture_size = image_.texture->size();
    glUniform2f(pipeline_->texture_size_location, texture_size.x, texture_size.y);
    mesh_.upload(std::as_bytes(std::span(vertices_)));
    mesh_.draw();
    vertices_.clear();
}

} // namespace wick::gl
