#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/gfx/edge_snapper.hpp>
#include <wick/gfx/image.hpp>

/// Texture coordinates that stay inside an image's source rectangle, and that select the same
/// texels on every back end. They need no shader support, so any two images can share a batch.
namespace wick {

/// An axis-aligned mapping from target pixels to texels. Each member is x, y, x, y.
struct TexelMapping {
    simd::Floats pixel_origin, texel_origin, texels_per_pixel;

    simd::Floats to_texels(simd::Floats pixels) const {
        return texel_origin + (pixels - pixel_origin) * texels_per_pixel;
    }
};

/// For nearest filtering: maps the texels of `source` onto whole pixels, with no sample on a
/// boundary between texels. Returns nothing for a degenerate `source` or `destination`.
std::optional<TexelMapping> map_to_whole_pixels(simd::Box source, simd::Box destination,
                                                EdgeSnapper& snapper);

/// For linear filtering: emulates clamp-to-edge within `source`. It splits the rectangle `edges`
/// into up to nine quads, of which the outer ones repeat the border texels.
void split_clamped_quad(simd::Box source, const TexelMapping& mapping, simd::Floats edges,
                        FunctionRef<void(const Quad&)> emit);

/// For rotated quads: shrinks `source` by enough that no sample reads outside it.
Rect inset_rotated_source(Rect source, const QuadTransform& transform, bool linear);

} // namespace wick
