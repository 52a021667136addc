#pragma once

#include <View/terrain/grid.hpp>

/// Filters that convert level-pixel masks to smooth shapes. A result is smaller than its input by
/// the filter's radius, so no value depends on chunk boundaries.
namespace lumikins::terrain {

bool has_nonzero(const Mask8& mask, wick::IntRect area);

/// Binomial blur with a radius of 1.
Mask8 blur_3x3(const Mask8& mask);
/// Box blur with a radius of 2.
Mask8 blur_5x5(const Mask8& mask);

/// Returns a field whose 128 isoline is a smooth outline of `mask`. Every pixel center stays on its
/// original side, so the outline deviates by at most half a pixel. The radius is 2.
Mask8 smooth_outline(const Mask8& mask);

/// Upscales `area` of `mask` bilinearly by `scale`, which is 1 or 3. The radius is 1.
Mask8 upscale(const Mask8& mask, wick::IntRect area, int scale);

/// Converts a value of an upscaled outline to antialiasing coverage, from 0 to 255.
constexpr std::uint8_t get_coverage(std::uint8_t outline) {
    return static_cast<std::uint8_t>((std::clamp<std::uint8_t>(outline, 113, 143) - 113) * 17 / 2);
}

} // namespace lumikins::terrain
