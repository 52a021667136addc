#include <wick/gl/gl_backend.hpp>

#include <wick/core/error.hpp>
#include <wick/gl/bloom.hpp>

#include <array>
#include <optional>
#include <utility>

namespace wick::gl {
namespace {

// `DriverQuirks` lists what these shaders must keep to, including the order of the varyings.
constexpr std::string_view sprite_vertex_shader = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 tint;
uniform vec4 pixel_to_clip;
uniform vec2 texel_to_uv;
out vec4 color;
out vec2 uv;
void main() {
    color = tint.bgra;
    uv = texel * texel_to_uv;
    gl_Position = vec4(position * pixel_to_clip.xy + pixel_to_clip.zw, 0.0, 1.0);
})";

constexpr std::string_view tinted_sprite_shader = R"(
in vec4 color;
in vec2 uv;
uniform sampler2D image;
out vec4 result;
void main() { result = texture(image, uv) * color; })";

constexpr std::string_view untinted_sprite_shader = R"(
in vec2 uv;
uniform sampler2D image;
out vec4 result;
void main() { result = texture(image, uv); })";

struct SpriteProgram : Program {
    explicit SpriteProgram(std::string_view fragment)
        : Program("sprite shader", sprite_vertex_shader, fragment) {}

    GLint pixel_to_clip = uniform("pixel_to_clip"), texel_to_uv = uniform("texel_to_uv");
};

struct [[gnu::packed, gnu::aligned(4)]] SpriteVertex {
    simd::Floats position_and_texel;
    Pixel tint;
};

constexpr std::size_t max_quads_per_upload = 2048; // the vertices stay in the CPU cache
constexpr std::array<int, 6> quad_indices{0, 1, 2, 0, 2, 3};

void set_blend_state(Blend blend) {
    if (blend == Blend::replace) return glDisable(GL_BLEND);
    glEnable(GL_BLEND);
    switch (blend) {
    case Blend::multiply:
        return glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    case Blend::screen: return glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    case Blend::mask: return glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
    default: return glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}

class GlBackend : public Backend {
public:
    GlBackend() {
        std::vector<std::uint16_t> indices;
        indices.reserve(max_quads_per_upload * quad_indices.size());
        for (std::size_t quad = 0; quad < max_quads_per_upload; ++quad) {
            for (const int corner : quad_indices) indices.push_back(quad * 4 + corner);
        }
        mesh_.bind();
        glGenBuffers(1, &index_buffer_);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(indices).size_bytes(), indices.data(),
                     GL_STATIC_DRAW);
        if (driver.quirks.split_draw_calls) untinted_program_.emplace(untinted_sprite_shader);
        if (driver.quirks.releases_shader_compiler) release_shader_compiler();
    }

    ~GlBackend() override { glDeleteBuffers(1, &index_buffer_); }

    bool has_gl() const override { return true; }
    TextureLayout get_texture_layout() const override { return driver.quirks.texture_layout; }

    std::shared_ptr<Texture> create_texture(Int2 size) override {
        return std::make_shared<Surface>(driver, size);
    }

    void draw(const DrawList& list, Texture& target, ThreadPool& /*workers*/) override {
        draw_list(list, Surface::of(target));
    }

    void apply_bloom(Texture& target, IntRect area, Int2 view_size, float strength) override {
        const auto& glow = bloom_.render_glow(Surface::of(target), area, view_size, strength);
        const Quad quad = Quad::from_rects(area, Rect::at({0, 0}, glow->size()));
        glow_list_.quads = {&quad, 1};
        glow_list_.batches = {{glow, Blend::screen, Batch::Filter::linear, {}, 1}};
        draw_list(glow_list_, Surface::of(target));
    }

    void warm_up_target(Texture& target) override {
        if (!driver.quirks.precompile_variants) return;
        const std::shared_ptr<Texture> texture = create_texture({3, 3});
        const std::array empty_quads{Quad{{}, {}, white.pixel()}, Quad{{}, {}, black.pixel()}};
        draw_list({{},
                   empty_quads,
                   {},
                   {{texture, Blend::replace, Batch::Filter::linear, {}, 1},
                    {texture, Blend::normal, Batch::Filter::linear, {}, 2}}},
                  Surface::of(target));
    }

    DriverState driver{DriverQuirks::detect()};

private:
    void draw_list(const DrawList& list, Surface& target) {
        target.bind_as_target();
        if (list.clear_color) clear_bound_target(*list.clear_color);
        // Axis-aligned quads are already clipped.
        const bool needs_scissor = !list.transforms.empty();
        if (needs_scissor) glEnable(GL_SCISSOR_TEST);

        std::size_t next = 0, uploaded_end = 0;
        for (const Batch& batch : list.batches) {
            if (needs_scissor)
                target.set_scissor(batch.clip.value_or(IntRect::at({0, 0}, target.size())));
            set_blend_state(batch.blend);
            Surface::of(*batch.texture).bind(batch.filter == Batch::Filter::linear);
            for (const SpriteProgram* current = nullptr; next < batch.end;) {
                if (next == uploaded_end) uploaded_end += upload_quads(list, next);
                const auto quads =
                    list.quads.subspan(next, std::min(batch.end, uploaded_end) - next);
                const DrawCall call = driver.quirks.split_draw_calls ? split_draw_call(quads)
                                                                     : DrawCall{quads.size(), true};
                const SpriteProgram& program = call.tinted ? tinted_program_ : *untinted_program_;
                if (std::exchange(current, &program) != &program)
                    use_program(program, batch, quads.front(), target);
                const std::size_t first_index = next % max_quads_per_upload * quad_indices.size();
                glDrawElements(GL_TRIANGLES, call.quad_count * quad_indices.size(),
                               GL_UNSIGNED_SHORT,
                               reinterpret_cast<const void*>(first_index * sizeof(std::uint16_t)));
                next += call.quad_count;
            }
        }
        driver.fences.submit_pass();
    }

    void use_program(const SpriteProgram& program, const Batch& batch, const Quad& first_quad,
                     const Surface& target) const {
        program.use();
        const Vec2 size = target.size();
        const float y_sign = target.is_bottom_up() ? -1 : 1;
        glUniform4f(program.pixel_to_clip, 2 / size.x, y_sign * 2 / size.y, -1, -y_sign);
        const bool unscaled = batch.filter != Batch::Filter::linear &&
                              first_quad.get_source_size().x == first_quad.get_bounds().w;
        const Vec2 texel_to_uv =
            Vec2(unscaled ? driver.quirks.unscaled_u_factor : 1, 1) / Vec2(batch.texture->size());
        glUniform2f(program.texel_to_uv, texel_to_uv.x, texel_to_uv.y);
    }

    /// Uploads the vertices of the quads from index `first`, and returns the number of quads.
    std::size_t upload_quads(const DrawList& list, std::size_t first) {
        if (first > 0) driver.fences.submit_pass();
        const auto quads =
            list.quads.subspan(first, std::min(list.quads.size() - first, max_quads_per_upload));
        SpriteVertex* vertex = vertices_.data();
        for (const Quad& quad : quads) {
            const simd::Floats source = quad.source, edges = quad.edges;
            // The corners are numbered clockwise. `even` holds 0 and 2; `odd` holds 1 and 3.
            simd::Floats even = edges, odd = __builtin_shufflevector(edges, edges, 2, 1, 0, 3);
            if (quad.transform_index != Quad::axis_aligned) [[unlikely]] {
                const auto& [origin, x_axis, y_axis] = list.transforms[quad.transform_index];
                even = simd::Box(Rect::at(origin, x_axis + y_axis)).get_edges();
                odd = simd::Box(Rect::at(origin + x_axis, y_axis - x_axis)).get_edges();
            }
            *vertex++ = {__builtin_shufflevector(even, source, 0, 1, 4, 5), quad.tint};
            *vertex++ = {__builtin_shufflevector(odd, source, 0, 1, 6, 5), quad.tint};
            *vertex++ = {__builtin_shufflevector(even, source, 2, 3, 6, 7), quad.tint};
            *vertex++ = {__builtin_shufflevector(odd, source, 2, 3, 4, 7), quad.tint};
        }
        mesh_.upload(std::as_bytes(std::span(vertices_.data(), vertex)));
        return quads.size();
    }

    SpriteProgram tinted_program_{tinted_sprite_shader};
    std::optional<SpriteProgram> untinted_program_; // only with `DriverQuirks::split_draw_calls`
    Mesh mesh_{sizeof(SpriteVertex),
               {{Attribute::vec2, 0},
                {Attribute::vec2, sizeof(Vec2)},
                {Attribute::bgra_pixel, offsetof(SpriteVertex, tint)}}};
    GLuint index_buffer_ = 0;
    std::vector<SpriteVertex> vertices_{max_quads_per_upload * 4};
    Bloom bloom_;
    DrawList glow_list_;
};

} // namespace

std::unique_ptr<Backend> make_backend() {
    return std::make_unique<GlBackend>();
}

DriverState& get_driver_state(Backend& backend) {
    if (!backend.has_gl()) throw Error("wick::gl needs OpenGL: check Graphics::has_gl() first");
    return static_cast<GlBackend&>(backend).driver;
}

} // namespace wick::gl
