#include <wick/gl/driver_quirks.hpp>

#include <wick/gl/objects.hpp>
#include <wick/platform/environment.hpp>

#include <SDL_video.h>

#include <utility>

namespace wick::gl {

DriverQuirks DriverQuirks::detect() {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (!renderer.starts_with("llvmpipe")) return {};
    if (is_gles_context() || get_environment_variable("WICK_DRIVER_QUIRKS") == "0")
        return {.retain_fences = true};
    return {.retain_fences = true,
            .use_bgra_textures = true,
            .split_draw_calls = true,
            .precompile_variants = true,
            .duplicate_programs = true,
            .releases_shader_compiler = true,
            .unscaled_u_factor = 1 + 0x1p-17F,
            // No side is a power of two at any page height, which avoids more shader variants. The
            // fast path shades four pixels at a time, and is slow on a remainder.
            .texture_layout = {.atlas_page_size = {523, 4480},
                               .glyph_width_multiple = 4,
                               .avoid_power_of_two = true}};
}

void release_shader_compiler() {
    if (SDL_GL_ExtensionSupported("GL_ARB_ES2_compatibility"))
        reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress("glReleaseShaderCompiler"))();
}

DrawCall split_draw_call(std::span<const Quad> quads) {
    // llvmpipe splits a longer call in the middle of a quad, and then detects no rectangles.
    constexpr std::size_t max_quad_count = 160;
    // Untinted quads get their own call only if their area pays for the shader change.
    constexpr int min_untinted_area = 4096;
    const auto is_tinted = [](const Quad& quad) { return quad.tint != white.pixel(); };

    quads = quads.first(std::min(quads.size(), max_quad_count));
    std::size_t tinted_end = 0; // one past the last tinted quad
    int untinted_area = 0;      // since `tinted_end`
    for (std::size_t i = 0; i < quads.size(); ++i) {
        if (is_tinted(quads[i])) {
            tinted_end = i + 1;
            untinted_area = 0;
            continue;
        }
        untinted_area += quads[i].get_bounds().w * quads[i].get_bounds().h;
        if (untinted_area < min_untinted_area) continue;
        if (tinted_end > 0) return {tinted_end, true};
        return {static_cast<std::size_t>(std::ranges::find_if(quads, is_tinted) - quads.begin()),
                false};
    }
    return {quads.size(), tinted_end > 0};
}

FenceRetainer::~FenceRetainer() {
    if (syncs_.empty()) return;
    // After this, only the last fence can be in use, and the context itself references that one.
    glFinish();
    for (GLsync sync : syncs_) glDeleteSync(sync);
}

void FenceRetainer::submit_pass() {
    if (syncs_.empty()) return;
    glDeleteSync(std::exchange(syncs_[next_index_++ % capacity],
                               glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
}

} // namespace wick::gl
