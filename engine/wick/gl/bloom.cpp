#include <wick/gl/bloom.hpp>

namespace wick::gl {
namespace {

constexpr std::string_view fullscreen_triangle_shader = R"(
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
})";

/// Downsamples 4x4 texels with four bilinear samples. Saturated colors weigh most, so that lamps
/// glow and snow does not.
constexpr std::string_view bright_pass_shader = R"(
in vec2 uv;
uniform sampler2D image;
uniform vec2 texel_step;
uniform float strength;
out vec4 result;
vec3 sample_highlight(float x, float y) {
    vec3 color = texture(image, uv + vec2(x, y) * texel_step).rgb;
    float peak = max(color.r, max(color.g, color.b));
    float chroma = peak - min(color.r, min(color.g, color.b));
    return color * smoothstep(0.72, 1.0, peak) * min(0.3 + 2.0 * chroma, 1.0);
}
void main() {
    vec3 sum = sample_highlight(-1.0, -1.0) + sample_highlight(1.0, -1.0) +
               sample_highlight(-1.0, 1.0) + sample_highlight(1.0, 1.0);
    result = vec4(sum * 0.25 * strength, 0.0);
})";

/// A 9-tap Gaussian kernel in five bilinear samples.
constexpr std::string_view blur_shader = R"(
in vec2 uv;
uniform sampler2D image;
uniform vec2 texel_step;
out vec4 result;
vec4 sample_pair(float offset) {
    return texture(image, uv + texel_step * offset) + texture(image, uv - texel_step * offset);
}
void main() {
    result = texture(image, uv) * 0.22 + sample_pair(1.42) * 0.28 + sample_pair(3.38) * 0.11;
})";

Int2 get_quarter_size(Int2 size) {
    return (size + 3) / 4;
}

void run_fullscreen_pass(Surface& source, Surface& destination) {
    destination.bind_as_target();
    source.bind(true);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    destination.get_driver().fences.submit_pass();
}

void blit_scaled(Surface& source, IntRect area, Surface& destination) {
    const GLuint source_framebuffer = source.get_framebuffer();
    destination.bind_as_target();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source_framebuffer);
    const auto to_row = [&](int y) { return source.is_bottom_up() ? source.size().y - y : y; };
    glBlitFramebuffer(area.x, to_row(area.y), area.right(), to_row(area.bottom()), 0, 0,
                      destination.size().x, destination.size().y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    destination.get_driver().fences.submit_pass();
}

} // namespace

Bloom::Bloom()
    : bright_pass_("bloom bright pass", fullscreen_triangle_shader, bright_pass_shader),
      blur_("bloom blur", fullscreen_triangle_shader, blur_shader) {}

Bloom::Targets::Targets(DriverState& driver, Int2 view_size)
    : view_sized_copy(driver, view_size), highlights(driver, get_quarter_size(view_size)),
      horizontal_blur(driver, get_quarter_size(view_size)),
      glow(std::make_shared<Surface>(driver, get_quarter_size(view_size))) {}

const std::shared_ptr<Texture>& Bloom::render_glow(Surface& source, IntRect area, Int2 view_size,
                                                   float strength) {
    if (!targets_) targets_.emplace(source.get_driver(), view_size);
    auto& [copy, highlights, horizontal_blur, glow] = *targets_;
    const bool needs_copy = source.is_bottom_up() || source.size() != copy.size() ||
                            area != IntRect::at({0, 0}, copy.size());
    if (needs_copy) blit_scaled(source, area, copy);
    glDisable(GL_BLEND);
    empty_mesh_.bind();

    bright_pass_.use();
    glUniform2f(bright_pass_.uniform("texel_step"), 1.0F / copy.size().x, 1.0F / copy.size().y);
    glUniform1f(bright_pass_.uniform("strength"), strength);
    run_fullscreen_pass(needs_copy ? copy : source, highlights);

    blur_.use();
    glUniform2f(blur_.uniform("texel_step"), 1.0F / highlights.size().x, 0);
    run_fullscreen_pass(highlights, horizontal_blur);
    glUniform2f(blur_.uniform("texel_step"), 0, 1.0F / highlights.size().y);
    run_fullscreen_pass(horizontal_blur, Surface::of(*glow));
    return glow;
}

} // namespace wick::gl
