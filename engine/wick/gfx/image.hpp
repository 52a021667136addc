#pragma once

#include <wick/gfx/backend.hpp>

namespace wick {

struct ImageOptions {
    float scale = 1;    ///< texels per view unit
    bool smooth = true; ///< linear filtering; false is nearest filtering, for pixel art
    Vec2 origin{0, 0};  ///< the pivot, in texels from the top left corner
    bool alone = false; ///< a dedicated texture instead of an atlas region, for frequent updates
    /// Promises that the image is never updated and that only `Image::source` is sampled, which
    /// lets the back end pad a dedicated texture.
    bool immutable = false;
};

/// A drawable region of a texture. Copies share the texture, which is released with the last one.
struct Image {
    std::shared_ptr<Texture> texture;
    Rect source{}; ///< in texels
    Rect place{};  ///< the local bounds: in view units, relative to the position it is drawn at
    bool smooth = true;
    bool is_part = false; ///< other content borders `source`, so sampling is clamped to it

    explicit operator bool() const { return texture != nullptr; }
    Vec2 size() const { return place.size(); }

    /// The sub-image within `area`, which is in the coordinates of `place`. It keeps this image's
    /// origin: drawn at the same position, it covers the pixels that it covered in this image.
    Image part(Rect area) const {
        area = area.overlap(place);
        if (area.empty()) return {};
        const Vec2 scale = source.size() / place.size();
        return {texture,
                Rect::at(source.corner() + (area.corner() - place.corner()) * scale,
                         area.size() * scale),
                area, smooth, true};
    }
};

} // namespace wick
