#include <wick/gfx/software/surface.hpp>

namespace wick::software {

PixmanImage wrap_in_pixman_image(Pixel* pixels, Int2 size, int stride, pixman_repeat_t repeat) {
    PixmanImage image(
        pixman_image_create_bits(PIXMAN_a8r8g8b8, size.x, size.y, pixels, stride * 4));
    pixman_image_set_repeat(image.get(), repeat);
    return image;
}

Surface::Surface(Int2 size)
    : Texture(size), storage_(size.x * size.y), pixels_(storage_.data()), stride_(size.x) {}

void Surface::grow_to_height(int height) {
    size_.y = height;
    storage_.resize(size_.x * size_.y);
    pixels_ = storage_.data();
    views_ = {};
}

Surface::Views& Surface::get_views(int worker) {
    Views& get_views = views_[worker];
    if (!get_views.untransformed) {
        get_views = {wrap_in_pixman_image(pixels_, size(), stride_, PIXMAN_REPEAT_NONE),
                     wrap_in_pixman_image(pixels_, size(), stride_, PIXMAN_REPEAT_PAD)};
    }
    return get_views;
}

void Surface::write(Int2 corner, const Pixmap& from) {
    for (int y = 0; y < from.size().y; ++y)
        std::copy_n(&from.at(0, y), from.size().x, at(corner.x, corner.y + y));
}

void Surface::fill(Pixel pixel, IntRect area) {
    pixman_fill(pixels_, stride_, 32, area.x, area.y, area.w, area.h, pixel);
}

Pixmap Surface::read() {
    Pixmap copy(size());
    for (int y = 0; y < size().y; ++y) std::copy_n(at(0, y), size().x, &copy.at(0, y));
    return copy;
}

} // namespace wick::software
