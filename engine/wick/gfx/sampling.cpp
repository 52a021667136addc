#include <wick/gfx/sampling.hpp>

#include <cmath>
#include <numeric>

namespace wick {
namespace {

/// The edges of the smallest whole-texel rectangle that contains `source`, flipped as it is.
simd::Floats expand_to_whole_texels(simd::Box source) {
    constexpr simd::Floats unflipped{-1, -1, 1, 1};
    const simd::Floats outward = source.get_size() < 0 ? -unflipped : unflipped;
    return outward * simd::round(outward * source.get_edges() + 0.49F);
}

/// With the ratio in lowest terms as t / p, pixel i samples texel (2i + 1) t / 2p. That can be an
/// integer only if t is even, and then an offset of 1 / 2p is farthest from every integer.
float get_tie_offset(int texel_count, int pixel_count) {
    const int divisor = std::gcd(texel_count, pixel_count);
    if (texel_count / divisor % 2 != 0) return 0;
    return (texel_count > 0 ? -0.5F : 0.5F) * divisor / pixel_count;
}

} // namespace

std::optional<TexelMapping> map_to_whole_pixels(simd::Box source, simd::Box destination,
                                                EdgeSnapper& snapper) {
    constexpr float max_pixel_count = 1e6F;
    const simd::Floats texels = expand_to_whole_texels(source);
    const simd::Floats pixels =
        snapper.snap(destination.get_edges() +
                     (texels - source.get_edges()) * destination.get_size() / source.get_size());
    const simd::Floats texel_count = simd::repeat_high(texels) - simd::repeat_low(texels),
                       pixel_count = simd::repeat_high(pixels) - simd::repeat_low(pixels);
    if (!simd::all_low((pixel_count >= 1) & (pixel_count < max_pixel_count))) return {};
    const auto get_offset = [&](int axis) {
        return get_tie_offset(static_cast<int>(texel_count[axis]),
                              static_cast<int>(pixel_count[axis]));
    };
    return TexelMapping{simd::repeat_low(pixels),
                        simd::repeat_low(texels + simd::Floats{get_offset(0), get_offset(1)}),
                        texel_count / pixel_count};
}

void split_clamped_quad(simd::Box source, const TexelMapping& mapping, simd::Floats edges,
                        FunctionRef<void(const Quad&)> emit) {
    // Slightly more than half a texel, to allow for the back ends' interpolation error.
    constexpr float inset = 0.5F + 1.0F / 256;
    const simd::Floats texels = expand_to_whole_texels(source);
    const simd::Floats half_size = (simd::repeat_high(texels) - simd::repeat_low(texels)) / 2;
    const simd::Floats full_inset = half_size < 0 ? simd::Floats{} - inset : simd::Floats{} + inset;
    const simd::Floats limits = texels + (simd::abs(half_size) < inset ? half_size : full_inset) *
                                             simd::Floats{1, 1, -1, -1};

    simd::Floats inner = simd::round(mapping.pixel_origin +
                                     (limits - mapping.texel_origin) / mapping.texels_per_pixel);
    inner = inner > simd::repeat_low(edges) ? inner : simd::repeat_low(edges);
    inner = inner < simd::repeat_high(edges) ? inner : simd::repeat_high(edges);
    const simd::Floats inner_texels = mapping.to_texels(inner);

    struct Segment {
        float first_pixel, end_pixel, first_texel, end_texel;
    };
    const auto get_segments = [&](int axis) {
        const int end = axis + 2;
        return std::array{Segment{edges[axis], inner[axis], limits[axis], limits[axis]},
                          Segment{inner[axis], inner[end], inner_texels[axis], inner_texels[end]},
                          Segment{inner[end], edges[end], limits[end], limits[end]}};
    };
    for (const Segment& y : get_segments(1)) {
        for (const Segment& x : get_segments(0)) {
            if (x.first_pixel >= x.end_pixel || y.first_pixel >= y.end_pixel) continue;
            emit({simd::Floats{x.first_texel, y.first_texel, x.end_texel, y.end_texel},
                  simd::Floats{x.first_pixel, y.first_pixel, x.end_pixel, y.end_pixel}});
        }
    }
}

Rect inset_rotated_source(Rect source, const QuadTransform& transform, bool linear) {
    constexpr float margin_pixels = 1.0F / 64; // exceeds the rasterizers' subpixel error
    const Vec2 pixel_size{std::hypot(transform.x_axis.x, transform.x_axis.y),
                          std::hypot(transform.y_axis.x, transform.y_axis.y)};
    Vec2 inset;
    for (const int axis : {0, 1}) {
        const float size = std::abs(source.size()[axis]);
        const float texels = margin_pixels * size / pixel_size[axis] + (linear ? 0.5F : 0);
        inset[axis] = std::copysign(std::min(texels, size / 2), source.size()[axis]);
    }
    return Rect::at(source.corner() + inset, source.size() - 2.0F * inset);
}

} // namespace wick
