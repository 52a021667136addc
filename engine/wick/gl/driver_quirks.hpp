#pragma once

#include <wick/gfx/backend.hpp>

#include <glad/gl.h>

/// The workarounds for llvmpipe, Mesa's software rasterizer. On any other driver all are off.
namespace wick::gl {

/// llvmpipe has a fast path that draws 2D content 2.5 to 4 times as fast. It requires BGRA
/// textures, no depth attachment, premultiplied alpha, axis-aligned rectangles, and a fragment
/// shader that is only a texture times a color, with the color varying declared first.
///
/// llvmpipe also compiles a variant of each shader, at the first draw call, for each combination
/// of blend state, target format, filter, and whether a texture's sides are powers of two.
struct DriverQuirks {
    /// Detects the driver of the current context. On OpenGL ES, or with `WICK_DRIVER_QUIRKS=0`,
    /// only `retain_fences` is set, since it prevents memory corruption.
    static DriverQuirks detect();

    /// See `FenceRetainer`.
    bool retain_fences = false;
    /// Allocates and transfers textures as GL_BGRA, which WebGL 2 lacks.
    bool use_bgra_textures = false;
    /// Issues draw calls as `split_draw_call` says.
    bool split_draw_calls = false;
    /// Compiles shader variants ahead of time with draw calls that have no visible result.
    bool precompile_variants = false;
    /// Links a program for each pipeline: the disk cache misses a program's second variant.
    bool duplicate_programs = false;
    /// Calls `release_shader_compiler` after start-up.
    bool releases_shader_compiler = false;
    /// Multiplies u in unscaled draws: a row is copied with memcpy only if its step, truncated to
    /// fixed point, is exactly one texel.
    float unscaled_u_factor = 1;
    TextureLayout texture_layout{};
};

/// Frees the 8 MB that the GLSL compiler holds. It reloads itself on demand.
void release_shader_compiler();

struct DrawCall {
    std::size_t quad_count;
    bool tinted; ///< if false, a shader without the multiplication is 50% faster
};

/// The first draw call for `quads` that keeps llvmpipe on its fast path.
DrawCall split_draw_call(std::span<const Quad> quads);

/// Avoids a use-after-free in llvmpipe (seen in Mesa 22.3). Each render pass has a fence. The
/// driver tests it without taking its mutex, and so can free it while a preempted rasterizer thread
/// still holds that mutex; the late unlock then corrupts the heap.
///
/// A sync object holds a reference to the fence of the last pass. The threads finish passes in
/// order and at most 64 are in flight, so none can hold a fence that is older than that.
class FenceRetainer {
public:
    explicit FenceRetainer(bool enabled) : syncs_(enabled ? capacity : 0) {}
    ~FenceRetainer();
    FenceRetainer(const FenceRetainer&) = delete;
    FenceRetainer& operator=(const FenceRetainer&) = delete;

    /// Submits the pending commands and retains their fence. Call it after drawing to a target,
    /// and during a long pass, so that the rasterizer threads can start.
    void submit_pass();
    /// Call it before a texture transfer, which would submit an unfinished pass implicitly.
    void submit_unfinished_pass() {
        if (in_custom_pass) submit_pass();
    }

    bool in_custom_pass = false; ///< a game's own OpenGL code is running

private:
    static constexpr std::size_t capacity = 512; // well over 64: an empty pass repeats a fence

    std::vector<GLsync> syncs_; // a ring buffer; never queried, since that drops the reference
    std::size_t next_index_ = 0;
};

/// The workaround state of one OpenGL context. It must be destroyed while that is current.
struct DriverState {
    const DriverQuirks quirks;
    FenceRetainer fences{quirks.retain_fences};
};

} // namespace wick::gl
