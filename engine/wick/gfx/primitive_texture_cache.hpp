#pragma once

#include <wick/gfx/graphics.hpp>
#include <wick/text/font.hpp>

#include <array>
#include <list>
#include <map>
#include <unordered_map>

namespace wick {

/// The rasterized glyphs of one font at one pixel size.
class GlyphSet {
public:
    GlyphSet(std::string font_name, int pixel_size);

    bool matches(const Font& font, int pixel_size) const {
        return pixel_size == pixel_size_ && font.get_name() == font_name_;
    }

    /// The image's `place` is in pixels relative to the pen position.
    const Image& get_glyph(char32_t character, const Font& font, Graphics& graphics) {
        std::optional<Image>& image =
            character < ascii_.size() ? ascii_[character] : get_non_ascii(character);
        if (!image) image = upload_glyph(font.rasterize(character, pixel_size_), graphics);
        return *image;
    }

private:
    std::optional<Image>& get_non_ascii(char32_t character);
    static Image upload_glyph(const Glyph& glyph, Graphics& graphics);

    std::string font_name_;
    int pixel_size_;
    std::array<std::optional<Image>, 128> ascii_;
    std::unordered_map<char32_t, std::optional<Image>> non_ascii_;
};

/// The white coverage masks that the canvas tints to draw shapes and text. They share the atlas
/// with sprites, so all three batch together and look the same on both back ends.
class PrimitiveTextureCache {
public:
    static constexpr int max_radius = 127;

    explicit PrimitiveTextureCache(Graphics& graphics);

    const Image& get_solid() const { return solid_; }
    /// A radial gradient, opaque at the center.
    const Image& get_glow();
    /// A vertical gradient from transparent at the top to opaque at the bottom.
    const Image& get_ramp();
    /// A ring with a 1-pixel transparent border, or a disc if `thickness` is 0. Both are in pixels.
    const Image& get_circle(int radius, int thickness);
    GlyphSet& get_glyph_set(const Font& font, int pixel_size);

private:
    Graphics& graphics_;
    Image solid_, glow_, ramp_;
    std::map<std::pair<int, int>, Image> circles_;
    std::list<GlyphSet> glyph_sets_; // most recently used first
};

} // namespace wick
