#pragma once

#include <wick/gfx/cover.hpp>
#include <wick/gfx/graphics.hpp>

namespace lumikins {

/// The cell size, in level pixels, of the coverage maps of large images.
inline constexpr float cover_cell_size = 8;

/// A world's parallax layers: sky, far and near. They are the slowest images to decode, so decoding
/// starts in the background.
class Layers {
public:
    struct Layer {
        wick::Image image;
        wick::Cover cover;
        float scroll_rate; ///< relative to the level's scrolling
    };
    using All = std::array<Layer, 3>;

    /// The files have `scale` texels per level pixel, and are downsampled once to `stored_scale`.
    /// In a small window that saves memory, and a third of the frame time without a GPU.
    Layers(wick::Graphics& graphics, const wick::Path& directory, int scale, float stored_scale);

    /// Blocks until they are decoded.
    const All& get_layers();
    float get_stored_scale() const { return options_.scale; }

private:
    struct Decoder;

    wick::Graphics& graphics_;
    wick::ImageOptions options_;
    std::shared_ptr<Decoder> decoder_; // null once the layers are uploaded
    All layers_{};
};

} // namespace lumikins
