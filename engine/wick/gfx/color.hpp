#pragma once

#include <algorithm>
#include <cstdint>

namespace wick {

/// 0xAARRGGBB, with premultiplied alpha.
using Pixel = std::uint32_t;

/// `a * b / 255`, rounded.
constexpr std::uint32_t multiply_channels(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// An RGBA color with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 255, g = 255, b = 255, a = 255;

    /// The same color with its alpha multiplied by `opacity`, from 0 to 1.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0F, 1.0F) + 0.49F)};
    }

    constexpr Pixel pixel() const {
        if (a == 255) return 0xff000000U | r << 16 | g << 8 | b;
        return Pixel{a} << 24 | multiply_channels(r, a) << 16 | multiply_channels(g, a) << 8 |
               multiply_channels(b, a);
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// The opaque color 0xRRGGBB.
constexpr Color rgb(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
            static_cast<std::uint8_t>(code), 255};
}

/// Linear interpolation; `amount` is clamped to the range 0 to 1.
constexpr Color mix(Color from, Color to, float amount) {
    const auto channel = [t = std::clamp(amount, 0.0F, 1.0F)](float a, float b) {
        return static_cast<std::uint8_t>(a + (b - a) * t + 0.49F);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);
inline constexpr Color transparent = {0, 0, 0, 0};

} // namespace wick
