#pragma once

#include <wick/gfx/software/surface.hpp>

namespace wick::software {

/// Draws quads with pixman, on one thread.
class Rasterizer {
public:
    explicit Rasterizer(int worker) : worker_(worker) {}

    /// Draws the part of the list that falls in `band`. Band boundaries affect no pixel.
    void draw(const DrawList& list, Surface& target, IntRect band);

private:
    static constexpr Int2 tile_size{512, 16}; // fits the L1 cache

    /// A solid color image whose color can change without an allocation.
    class SolidColor {
    public:
        explicit SolidColor(bool component_alpha);
        SolidColor(const SolidColor&) = delete;
        SolidColor& operator=(const SolidColor&) = delete;

        pixman_image_t* set_color(Pixel pixel) {
            pixel_ = pixel;
            return image_.get();
        }

    private:
        Pixel pixel_ = 0;
        PixmanImage image_;
    };

    /// An image, and the offset from target coordinates to its coordinates.
    struct Source {
        pixman_image_t* image;
        Int2 offset;
    };

    void draw_axis_aligned(const Quad& quad, const Batch& batch, IntRect area, Surface& target);
    void draw_rotated(const Quad& quad, const QuadTransform& transform, const Batch& batch,
                      IntRect area, Surface& target);
    Source get_scaled_source(const Quad& quad, const Batch& batch) const;
    void blend(Source source, Pixel tint, Blend blend, IntRect area, Surface& target);
    void composite(pixman_op_t operation, Source source, pixman_image_t* mask, Surface& target,
                   IntRect area) const;

    int worker_;
    Surface tile_{tile_size}, sampled_{tile_size};
    SolidColor fill_color_{false}, opacity_mask_{false}, tint_mask_{true};
};

} // namespace wick::software
