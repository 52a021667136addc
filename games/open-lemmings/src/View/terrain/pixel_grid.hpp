#pragma once

#include <View/terrain/grid.hpp>

#include <wick/gfx/color.hpp>

namespace lumikins::terrain {

/// A region of the terrain image, in image pixels. Before lighting, every pixel is opaque and its
/// alpha channel holds emissive intensity.
using PixelGrid = Grid<wick::Pixel>;

/// Multiplies every channel by `amount` / 255.
constexpr wick::Pixel scale_pixel(wick::Pixel pixel, std::uint32_t amount) {
    const std::uint32_t factor = amount + (amount >> 7);
    return ((pixel & 0xff00ff) * factor >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

constexpr wick::Pixel blend_over(wick::Pixel top, wick::Pixel bottom) {
    return top + scale_pixel(bottom, 255 - (top >> 24));
}

/// Returns the level pixels that `area`, in image pixels, overlaps.
constexpr wick::IntRect to_level_area(const wick::IntRect& area, int scale) {
    const int left = (area.x + scale) / scale - 1, top = (area.y + scale) / scale - 1;
    return {left, top, (area.right() + scale - 1) / scale - left,
            (area.bottom() + scale - 1) / scale - top};
}

} // namespace lumikins::terrain
