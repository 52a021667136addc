#include <wick/gfx/software/row_blend.hpp>

namespace wick::software {
namespace {

using Bytes = std::uint8_t __attribute__((vector_size(8)));
using PixelPair = std::uint16_t __attribute__((vector_size(16))); // two pixels' channels

PixelPair unpack_pair(Pixel first, Pixel second) {
    return __builtin_convertvector(std::bit_cast<Bytes>(std::array{first, second}), PixelPair);
}

std::array<Pixel, 2> pack_pair(PixelPair channels) {
    return std::bit_cast<std::array<Pixel, 2>>(__builtin_convertvector(channels, Bytes));
}

PixelPair multiply_lanes(PixelPair a, PixelPair b) {
    const PixelPair product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

PixelPair saturate(PixelPair channels) {
    using Signed = std::int16_t __attribute__((vector_size(16))); // signed min is one instruction
    const auto values = std::bit_cast<Signed>(channels), max_value = Signed{} + 255;
    return std::bit_cast<PixelPair>(values < max_value ? values : max_value);
}

} // namespace

void sample_line(const Surface& texture, Vec2 from, Vec2 step, bool linear, Pixel* to, int count) {
    const Int2 last = texture.size() - 1, stride(step * 65536.0F);
    Int2 at((from - (linear ? 0.5F : 0)) * 65536.0F);
    for (int i = 0; i < count; ++i, at += stride) {
        const int u = std::clamp(at.x, 0, last.x << 16), v = std::clamp(at.y, 0, last.y << 16);
        const Pixel* upper = texture.at(u >> 16, v >> 16);
        if (!linear) {
            to[i] = *upper;
            continue;
        }
        const std::uint16_t right = u >> 8 & 255, down = v >> 8 & 255;
        const Pixel* lower = texture.at(u >> 16, (v >> 16) + (down > 0));
        const PixelPair above = unpack_pair(upper[0], upper[right > 0]),
                        below = unpack_pair(lower[0], lower[right > 0]);
        const PixelPair row = ((above << 8) + (below - above) * down + 128) >> 8;
        const PixelPair next = __builtin_shufflevector(row, row, 4, 5, 6, 7, 4, 5, 6, 7);
        const PixelPair mixed = ((row << 8) + (next - row) * right + 128) >> 8;
        to[i] = pack_pair(mixed)[0];
    }
}

void multiply_row(const Pixel* __restrict from, Pixel* __restrict to, int count) {
    for (int i = 0; i < count; ++i) {
        const Pixel source = from[i], target = to[i], transparency = 255 - (source >> 24);
        const auto channel = [&](int shift) {
            const auto factor = static_cast<std::uint16_t>((source >> shift & 255) + transparency);
            const auto value = static_cast<std::uint16_t>(target >> shift & 255);
            return std::min<Pixel>((Pixel{value} * factor * 257 + 0x8080) >> 16, 255) << shift;
        };
        to[i] = (target & 0xff000000) | channel(16) | channel(8) | channel(0);
    }
}

void blend_small_rect(const Surface& texture, Int2 corner, Pixel tint, Surface& target,
                      IntRect area) {
    const PixelPair tints = unpack_pair(tint, tint);
    const auto blend_over = [&](PixelPair source, PixelPair destination) {
        if (tint != white.pixel()) source = multiply_lanes(source, tints);
        const PixelPair alphas = __builtin_shufflevector(source, source, 3, 3, 3, 3, 7, 7, 7, 7);
        return pack_pair(
            saturate(source + multiply_lanes(destination, 255 - alphas))); // additive can overflow
    };
    for (int y = 0; y < area.h; ++y) {
        const Pixel* from = texture.at(corner.x, corner.y + y);
        Pixel* to = target.at(area.x, area.y + y);
        for (int pairs = area.w / 2; pairs > 0; --pairs, from += 2, to += 2)
            std::ranges::copy(blend_over(unpack_pair(from[0], from[1]), unpack_pair(to[0], to[1])),
                              to);
        if (area.w % 2 == 1) *to = blend_over(unpack_pair(*from, 0), unpack_pair(*to, 0))[0];
    }
}

} // namespace wick::software
