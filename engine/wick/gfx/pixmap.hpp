#pragma once

#include <wick/core/geometry.hpp>
#include <wick/gfx/color.hpp>
#include <wick/platform/files.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace wick {

/// A bitmap in CPU memory, with premultiplied alpha. `Graphics::image` makes it drawable.
class Pixmap {
public:
    Pixmap() = default;
    explicit Pixmap(Int2 size, Pixel fill = 0) : size_(size), pixels_(size.x * size.y, fill) {}

    /// Reads a PNG, WebP or JPEG file.
    static Pixmap load(const Path& path);
    /// Decodes the contents of such a file. `path` is only for error messages.
    static Pixmap decode(std::string_view bytes, const Path& path);
    /// Writes a PNG file.
    void save(const Path& path) const;

    Int2 size() const { return size_; }
    IntRect bounds() const { return {0, 0, size_.x, size_.y}; }
    Pixel& at(int x, int y) { return pixels_[y * size_.x + x]; }
    const Pixel& at(int x, int y) const { return pixels_[y * size_.x + x]; }
    std::span<Pixel> pixels() { return pixels_; }
    std::span<const Pixel> pixels() const { return pixels_; }

    /// A copy of `area`. Coordinates outside the bounds are clamped to the edge.
    Pixmap part(IntRect area) const;
    /// A bilinearly resampled copy. It aliases below half the original size.
    Pixmap resized(Int2 size) const;
    /// The bounding box of the nonzero pixels within `area`.
    IntRect find_content_bounds(IntRect area) const;

    friend bool operator==(const Pixmap&, const Pixmap&) = default;

private:
    Int2 size_{0, 0};
    std::vector<Pixel> pixels_;
};

} // namespace wick
