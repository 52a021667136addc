#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/gfx/image.hpp>
#include <wick/gl/objects.hpp>

#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>

#include <array>

namespace wick::gl {

/// The blend and depth state of a pipeline. The last three need a pass with a depth buffer.
enum class QuadMode { replace, blend, depth_ignored, depth_tested, depth_written };

struct QuadPipelineOptions {
    struct Sampler {
        const char* name;
        bool smooth; ///< the filter of the images that it will sample; used for precompiling
    };

    std::string_view name;
    /// Without its inputs and output, which `QuadBatch3d` declares. It must outlive compilation.
    std::string_view fragment_shader;
    QuadMode mode;
    /// By texture unit. Unit 0 is the quad's image.
    std::vector<Sampler> samplers;
};

/// A shader program and the render state with which `QuadBatch3d` uses it.
struct QuadPipeline {
    /// Compiles one pipeline for each element. Those with the same source may share a program, and
    /// with it their uniform values.
    static std::vector<QuadPipeline> compile_all(const DriverQuirks& quirks,
                                                 std::span<const QuadPipelineOptions> options);

    std::shared_ptr<const Program> program;
    QuadMode mode;
    GLint texture_size_location;
};

/// Draws textured quads in 3D, in submission order, with one draw call for each run of quads that
/// share a texture and a pipeline. A fragment shader writes `result`, and can read:
///
///     vec4 tint;       the interpolated vertex color, premultiplied
///     vec2 uv;         the texture coordinates
///     vec3 position;   in world space
///     vec2 uv_offset;  the quad's `texel_offset`, in texture coordinates
///     vec4 uv_bounds;  the image's source rectangle: left, top, right, bottom
class QuadBatch3d {
public:
    /// Maps world space to clip space. y = -1 is the target's top row.
    using Projection = FunctionRef<glm::vec4(glm::vec3)>;

    struct Corner {
        glm::vec3 position;
        Vec2 image_position; ///< in the coordinates of `Image::place`
        Pixel tint = white.pixel();
    };

    /// Binds `image` for the sampler with index `unit`, which must not be 0.
    static void bind_texture(int unit, const Image& image);

    /// Runs `drawing` on `target`, starting with `pipeline`. If that needs a depth buffer, the
    /// target is cleared first. Flush the canvas before calling this.
    void draw_pass(const Image& target, const QuadPipeline& pipeline, Projection projection,
                   FunctionRef<void()> drawing);
    /// Flushes first if `pipeline` is not the current one.
    void set_pipeline(const QuadPipeline& pipeline);
    /// `corners` are in winding order. The meaning of `texel_offset` is up to the shader.
    void add_quad(const Image& image, const std::array<Corner, 4>& corners, Vec2 texel_offset = {});
    /// Adds `image` with its origin at `origin`, and its local axes along `x_axis` and `y_axis`.
    void add_sprite(const Image& image, glm::vec3 origin, glm::vec3 x_axis = {1, 0, 0},
                    glm::vec3 y_axis = {0, 1, 0}, Pixel tint = white.pixel(),
                    Vec2 texel_offset = {});

private:
    struct Vertex {
        glm::vec4 clip_position;
        glm::vec3 position;
        Vec2 texel;
        Pixel tint;
        Vec2 texel_offset;
        glm::vec4 texel_bounds;
    };

    void flush();

    const Projection* projection_ = nullptr; // valid during a pass
    const QuadPipeline* pipeline_ = nullptr;
    Image image_;
    std::vector<Vertex> vertices_;
    Mesh mesh_{sizeof(Vertex),
               {{Attribute::vec4, offsetof(Vertex, clip_position)},
                {Attribute::vec3, offsetof(Vertex, position)},
                {Attribute::vec2, offsetof(Vertex, texel)},
                {Attribute::bgra_pixel, offsetof(Vertex, tint)},
                {Attribute::vec2, offsetof(Vertex, texel_offset)},
                {Attribute::vec4, offsetof(Vertex, texel_bounds)}}};
};

} // namespace wick::gl
