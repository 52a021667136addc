#include <View/terrain/lighting.hpp>

#include <View/terrain/mask_filters.hpp>

namespace lumikins::terrain {
namespace {

using wick::IntRect;
using wick::Pixel;
using Byte = std::uint8_t;

constexpr int neutral_light = 128; // lower values are shadow

/// Lighting terms per image pixel.
struct Lighting {
    Mask8 coverage, light, darkness;
};

template <int shift>
float get_channel(Pixel pixel) {
    return static_cast<float>(static_cast<int>(pixel >> shift & 255));
}

/// Premultiplies by `coverage`, and clamps channels above 255.
constexpr Pixel pack_premultiplied(float red, float green, float blue, int coverage) {
    const float alpha = static_cast<float>(coverage) * (1 / 255.0F);
    const auto to_byte = [=](float value) {
        return std::min(static_cast<int>(value * alpha), coverage);
    };
    return Pixel(coverage) << 24 | to_byte(red) << 16 | to_byte(green) << 8 | to_byte(blue);
}

Lighting compute_hd_lighting(const Mask8& solid, const Mask8& visible_wall, const Mask8& darkness,
                             IntRect level_area, int scale) {
    const Mask8 shape = smooth_outline(solid), body = blur_5x5(shape);
    const auto bevel = [](Byte center, Byte left, Byte right, Byte up, Byte down, Byte wall) {
        const int slope = ((down - up) * 5 + (right - left) * 2) / 9 - (255 - center) / 12;
        return std::clamp(neutral_light + slope + wall * (78 - slope) / 160, 0, 255);
    };
    const IntRect padded_area = level_area.grown(1);
    const Mask8 light =
        make_mask(padded_area, bevel, body, shift_grid(body, -1, 0), shift_grid(body, 1, 0),
                  shift_grid(body, 0, -1), shift_grid(body, 0, 1), blur_3x3(visible_wall));
    // A new cut reduces the depth darkness, and a bevel's shadow uses the depth tint.
    const auto adjust_darkness = [](Byte dark, Byte inside, Byte lit) {
        return std::min(dark * inside / 256 + std::max(neutral_light - lit, 0) * 2, 255);
    };
    Lighting lighting{
        upscale(shape, level_area, scale), upscale(light, level_area, scale),
        upscale(make_mask(padded_area, adjust_darkness, darkness, body, light), level_area, scale)};

    const auto add_rim_light = [](Byte value, Byte edge) {
        const std::int16_t rim = 186 - std::clamp<Byte>(edge, 138, 186);
        const std::int16_t gain = static_cast<std::int16_t>((value - neutral_light) * rim) / 56;
        return std::clamp<std::int16_t>(value + gain, 40, 255);
    };
    const IntRect area = lighting.coverage.area();
    transform_grid(lighting.light, area, add_rim_light, lighting.light, lighting.coverage);
    transform_grid(
        lighting.coverage, area, [](Byte edge) { return get_coverage(edge); }, lighting.coverage);
    return lighting;
}

/// Produces a lit top edge, and elsewhere a dark outline with a one-pixel bevel inside it.
Lighting compute_retro_lighting(const Mask8& solid, const Mask8& visible_wall,
                                const Mask8& darkness, IntRect level_area) {
    const auto function = [](Byte up, Byte down, Byte left, Byte right, Byte down2, Byte left2,
                             Byte right2, Byte wall) {
        const auto select_if_clear = [](Byte mask, Byte value, Byte otherwise) -> Byte {
            return (mask & otherwise) | (~mask & value);
        };
        const Byte inner =
            select_if_clear(down2 & right2, 88, select_if_clear(left2, 160, neutral_light));
        return select_if_clear(
            up, 184, select_if_clear(down & left & right, select_if_clear(wall, 8, 176), inner));
    };
    const auto at = [&](int dx, int dy) { return shift_grid(solid, dx, dy); };
    const Mask8 near_wall =
        make_mask(level_area, [](Byte near) { return -(near != 0); }, blur_3x3(visible_wall));
    return {solid,
            make_mask(level_area, function, at(0, -1), at(0, 1), at(-1, 0), at(1, 0), at(0, 2),
                      at(-2, 0), at(2, 0), near_wall),
            make_mask(level_area, [](Byte dark) { return dark; }, darkness)};
}

/// Maps each lit pixel to the nearest palette color. Does nothing in HD.
void quantize_to_palette(PixelGrid& image, const TerrainArt& art) {
    if (art.palette.pixels().empty()) return;
    const auto nearest = [table = art.palette.pixels()](Pixel pixel) {
        const Pixel index = (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
        return pixel == 0 ? 0 : table[index];
    };
    transform_grid(image, image.area(), nearest, image);
}

} // namespace

void light_terrain(PixelGrid& image, const Mask8& solid, const Mask8& visible_wall,
                   const TerrainAttributeMaps& attributes, const TerrainArt& art) {
    const IntRect level_area = to_level_area(image.area(), art.scale);
    const Lighting lighting =
        art.scale == 1
            ? compute_retro_lighting(solid, visible_wall, attributes.darkness, level_area)
            : compute_hd_lighting(solid, visible_wall, attributes.darkness, level_area, art.scale);
    constexpr float headroom = 0.95F; // for the light map
    const float red_loss = 1 - art.depth_tint.r / 255.0F,
                green_loss = 1 - art.depth_tint.g / 255.0F,
                blue_loss = 1 - art.depth_tint.b / 255.0F;
    const auto function = [=](Pixel albedo, int coverage, int light, int darkness) {
        const float dark = darkness * (255 - get_channel<24>(albedo)) * (1 / 65025.0F);
        const int lit = std::max(light - neutral_light, 0);
        const float gain = (light + 64 - lit * 0.5F) * (headroom / (neutral_light + 64));
        // The rim blends toward warm white, so it is visible on dark terrain and never clips.
        const auto shade_channel = [=, rim = lit * (1 / 300.0F)](float value, float loss,
                                                                 float white) {
            const float shaded = value * gain * (1 - loss * dark);
            return shaded + (white - shaded) * rim;
        };
        return pack_premultiplied(shade_channel(get_channel<16>(albedo), red_loss, 250),
                                  shade_channel(get_channel<8>(albedo), green_loss, 226),
                                  shade_channel(get_channel<0>(albedo), blue_loss, 180), coverage);
    };
    transform_grid(image, image.area(), function, image, lighting.coverage, lighting.light,
                   lighting.darkness);
    quantize_to_palette(image, art);
}

void light_wall(PixelGrid& image, const Mask8& solid, const Mask8& visible_wall,
                const TerrainAttributeMaps& attributes, const TerrainArt& art) {
    const int scale = art.scale;
    const IntRect level_area = to_level_area(image.area(), scale);
    const Mask8 wall_mask =
        make_mask(level_area.grown(3), [](Byte wall) { return wall; }, attributes.wall_mask);
    const Mask8 occlusion = blur_5x5(blur_5x5(blur_3x3(solid)));
    const auto get_shadow = [retro = scale == 1](Byte from_above, Byte darkness) {
        const int contact = retro ? (from_above > 70 ? 110 : 0) : std::min<int>(from_above, 170);
        return contact + (255 - contact) * darkness / 900;
    };
    const Mask8 shadow = upscale(make_mask(level_area.grown(1), get_shadow,
                                           shift_grid(occlusion, -1, -2), attributes.darkness),
                                 level_area, scale);
    const auto get_wall_coverage = [](Byte edge, Byte is_near) {
        return get_coverage(edge) & -(is_near != 0);
    };
    const Mask8 coverage = scale == 1
                               ? visible_wall
                               : make_mask(image.area(), get_wall_coverage,
                                           upscale(smooth_outline(wall_mask), level_area, scale),
                                           upscale(blur_3x3(visible_wall), level_area, scale));
    const auto function = [wall = art.wall_tint, haze_color = art.haze_color](Pixel albedo,
                                                                              int alpha, int dark) {
        const float light = (255 - dark) * (1 / 255.0F);
        const auto dim = [=](float value, float tint, float fog) {
            return (value * (tint * (0.76F / 255)) + fog * 0.6F) * light;
        };
        return pack_premultiplied(dim(get_channel<16>(albedo), wall.r, haze_color.r),
                                  dim(get_channel<8>(albedo), wall.g, haze_color.g),
                                  dim(get_channel<0>(albedo), wall.b, haze_color.b), alpha);
    };
    transform_grid(image, image.area(), function, image, coverage, shadow);
    quantize_to_palette(image, art);
}

} // namespace lumikins::terrain
