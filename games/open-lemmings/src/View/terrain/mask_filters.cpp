#include <View/terrain/mask_filters.hpp>

namespace lumikins::terrain {
namespace {

using Byte = std::uint8_t;

wick::IntRect inset_horizontally(wick::IntRect area, int margin) {
    return {area.x + margin, area.y, area.w - 2 * margin, area.h};
}

/// Interpolates from `near` to `far` at t = 1/3.
Byte lerp_third(Byte near, Byte far) {
    return static_cast<std::uint16_t>(2 * near + far + 1) / 3;
}

} // namespace

bool has_nonzero(const Mask8& mask, wick::IntRect area) {
    Byte combined_bits = 0;
    for (int y = area.y; y < area.bottom() && combined_bits == 0; ++y) {
        const Byte* row = &mask.at(area.x, y);
        for (int i = 0; i < area.w; ++i) combined_bits |= row[i];
    }
    return combined_bits != 0;
}

Mask8 blur_3x3(const Mask8& mask) {
    const auto mean = [](Byte a, Byte b, Byte c) { return (a + 2 * b + c + 2) / 4; };
    const Mask8 horizontal = make_mask(inset_horizontally(mask.area(), 1), mean,
                                       shift_grid(mask, -1, 0), mask, shift_grid(mask, 1, 0));
    return make_mask(mask.area().grown(-1), mean, shift_grid(horizontal, 0, -1), horizontal,
                     shift_grid(horizontal, 0, 1));
}

Mask8 blur_5x5(const Mask8& mask) {
    const auto mean = [](auto... values) { return static_cast<std::uint16_t>((values + ...)) / 5; };
    const auto blur_axis = [&](const Mask8& source, wick::IntRect area, int dx, int dy) {
        return make_mask(area, mean, shift_grid(source, -2 * dx, -2 * dy),
                         shift_grid(source, -dx, -dy), source, shift_grid(source, dx, dy),
                         shift_grid(source, 2 * dx, 2 * dy));
    };
    return blur_axis(blur_axis(mask, inset_horizontally(mask.area(), 2), 1, 0),
                     mask.area().grown(-2), 0, 1);
}

Mask8 smooth_outline(const Mask8& mask) {
    const Mask8 blurred = blur_3x3(blur_3x3(mask));
    const auto preserve_side = [](Byte value, Byte center, Byte left, Byte right, Byte up,
                                  Byte down) {
        // Blurring alone would nearly erase lines and gaps that are one pixel wide.
        const Byte thin = ((center ^ left) & (center ^ right)) | ((center ^ up) & (center ^ down));
        const Byte min_value = 140 + (thin & 48);
        return std::max<Byte>(value ^ ~center, min_value) ^ ~center;
    };
    return make_mask(blurred.area(), preserve_side, blurred, mask, shift_grid(mask, -1, 0),
                     shift_grid(mask, 1, 0), shift_grid(mask, 0, -1), shift_grid(mask, 0, 1));
}

Mask8 upscale(const Mask8& mask, wick::IntRect area, int scale) {
    if (scale == 1) return mask;
    const wick::IntRect scaled_area = scale_rect(area, 3);
    Mask8 horizontal({scaled_area.x, area.y - 1, scaled_area.w, area.h + 2});
    for (int y = area.y - 1; y <= area.bottom(); ++y) {
        const Byte* in = &mask.at(area.x, y);
        Byte* out = &horizontal.at(scaled_area.x, y);
        for (int i = 0; i < area.w; ++i) {
            out[3 * i] = lerp_third(in[i], in[i - 1]);
            out[3 * i + 1] = in[i];
            out[3 * i + 2] = lerp_third(in[i], in[i + 1]);
        }
    }
    Mask8 result(scaled_area);
    for (int row = 0; row < scaled_area.h; ++row) {
        const int y = scaled_area.y + row, dy = area.y + row / 3 - y;
        transform_grid(
            result, {scaled_area.x, y, scaled_area.w, 1},
            [](Byte a, Byte b) { return lerp_third(a, b); }, shift_grid(horizontal, 0, dy),
            shift_grid(horizontal, 0, dy + row % 3 - 1));
    }
    return result;
}

} // namespace lumikins::terrain
