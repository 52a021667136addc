#pragma once

#include <wick/gfx/backend.hpp>

#include <pixman.h>

#include <array>

namespace wick::software {

struct PixmanDeleter {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
};
using PixmanImage = std::unique_ptr<pixman_image_t, PixmanDeleter>;

/// A pixman image that does not own its `pixels`. `stride` is in pixels.
PixmanImage wrap_in_pixman_image(Pixel* pixels, Int2 size, int stride, pixman_repeat_t repeat);

/// The software back end's `Texture`.
class Surface : public Texture {
public:
    /// pixman images are not thread-safe, so each worker has its own.
    struct Views {
        PixmanImage untransformed; ///< for unscaled drawing
        PixmanImage transformed;   ///< separate, since removing a transform frees its storage
    };

    explicit Surface(Int2 size);
    Surface(Pixel* pixels, Int2 size, int stride)
        : Texture(size), pixels_(pixels), stride_(stride) {}

    Pixel* at(int x, int y) const { return pixels_ + y * stride_ + x; }
    Views& get_views(int worker);

    void write(Int2 corner, const Pixmap& from) override;
    void fill(Pixel pixel) override { fill(pixel, IntRect::at({0, 0}, size())); }
    void fill(Pixel pixel, IntRect area);
    Pixmap read() override;
    void grow_to_height(int height) override;

private:
    std::vector<Pixel> storage_;
    Pixel* pixels_;
    int stride_;
    std::array<Views, ThreadPool::max_worker_count> views_;
};

} // namespace wick::software
