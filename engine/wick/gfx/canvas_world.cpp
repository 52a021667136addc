// The world pass: bloom and pixel art upscaling.
#include <wick/gfx/canvas.hpp>

#include <cmath>

namespace wick {

void Canvas::world(const WorldStyle& style, Drawing drawing) {
    const auto draw_and_bloom = [&] {
        drawing();
        if (style.bloom <= 0 || !bloom_enabled) return;
        flush();
        graphics_.backend().apply_bloom(*state_.target, state_.clip, view_size_, style.bloom);
    };
    if (!style.pixel_art) return draw_and_bloom();
    if (!pixel_art_target_) pixel_art_target_ = graphics_.target(view_size_, {.smooth = false});
    into(pixel_art_target_, black, draw_and_bloom);
    pixel_art_target_.texture->opaque = true;
    upscale_pixel_art();
}

/// Sharp bilinear upscaling. At a fractional scale, nearest filtering gives texels unequal widths,
/// which shimmer when scrolling, so a target pixel that spans two texels blends them. Scaling the
/// width first, while the image has few rows, takes half the time of scaling both axes at once.
void Canvas::upscale_pixel_art() {
    const int integer_scale = static_cast<int>(std::ceil(state_.scale - 0.001F));
    if (integer_scale - state_.scale < 0.001F ||
        integer_scale * view_size_.x > Graphics::max_image_size || state_.angle != 0 ||
        state_.opacity < 1) {
        return sprite(pixel_art_target_, {0, 0});
    }
    const IntRect area = get_pixel_bounds(view());
    if (area.empty()) return;
    // Only the unclipped rows are resampled, with a margin for filtering.
    const float rows_per_pixel = 1.0F * view_size_.y / area.h;
    const IntRect rows = IntRect(0, (state_.clip.y - area.y) * rows_per_pixel,
                                 Graphics::max_image_size, state_.clip.h * rows_per_pixel)
                             .grown(3);
    resample_width(pixel_art_target_, integer_width_target_, view_size_.x * integer_scale, rows,
                   true);
    resample_width(integer_width_target_, final_width_target_, area.w, rows, false);
    const Rect destination = Rect::at(area.corner(), area.size());
    batcher_.add_quad(final_width_target_, final_width_target_.source, destination, white,
                      Blend::normal);
    Image linear = final_width_target_;
    linear.smooth = true;
    for (int row = 1; row < view_size_.y; ++row) {
        const float boundary = destination.y + destination.h * row / view_size_.y,
                    fraction = boundary - std::floor(boundary);
        if (fraction == 0) continue;
        batcher_.add_quad(linear, Rect{0, row - fraction, destination.w, 1},
                          Rect{destination.x, std::floor(boundary), destination.w, 1}, white,
                          Blend::normal);
    }
}

void Canvas::resample_width(const Image& source, Image& destination, int width, IntRect rows,
                            bool smooth) {
    const IntRect bounds{0, 0, width, view_size_.y};
    if (!destination || destination.texture->size() != bounds.size()) {
        destination = graphics_.target(bounds.size(), {.smooth = smooth});
        destination.texture->opaque = true;
    }
    draw_with_state({destination.texture.get(), bounds.overlap(rows)},
                    [&] { stretch(source, destination.place); });
}

} // namespace wick
