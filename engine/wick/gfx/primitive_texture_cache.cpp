#include <wick/gfx/primitive_texture_cache.hpp>

#include <cmath>

namespace wick {
namespace {

// Bounded, so that animated sizes cannot fill the atlas.
constexpr std::size_t max_circle_count = 96, max_glyph_set_count = 24;

/// A white image. `get_opacity` takes a pixel's center, relative to the image's center.
Pixmap make_coverage_mask(Int2 size, FunctionRef<float(Vec2)> get_opacity) {
    Pixmap pixmap(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            pixmap.at(x, y) =
                white.faded(get_opacity(Vec2(x, y) + 0.5F - Vec2(size) / 2.0F)).pixel();
        }
    }
    return pixmap;
}

} // namespace

GlyphSet::GlyphSet(std::string font_name, int pixel_size)
    : font_name_(std::move(font_name)), pixel_size_(pixel_size) {}

std::optional<Image>& GlyphSet::get_non_ascii(char32_t character) {
    return non_ascii_[character];
}

Image GlyphSet::upload_glyph(const Glyph& glyph, Graphics& graphics) {
    const int multiple = graphics.backend().get_texture_layout().glyph_width_multiple;
    Pixmap pixmap(glyph.box.size() + Int2(multiple - 1, 0));
    for (int y = 0; y < glyph.box.h; ++y) {
        std::ranges::transform(std::span(glyph.coverage).subspan(y * glyph.box.w, glyph.box.w),
                               &pixmap.at(0, y),
                               [](Pixel coverage) { return coverage * 0x01010101; });
    }
    IntRect content = pixmap.find_content_bounds(pixmap.bounds());
    content.w = (content.w + multiple - 1) / multiple * multiple;
    return graphics.image(pixmap.part(content),
                          {.origin = -(glyph.box.corner() + content.corner())});
}

PrimitiveTextureCache::PrimitiveTextureCache(Graphics& graphics)
    : graphics_(graphics), solid_(graphics.image(Pixmap({1, 1}, white.pixel()))) {}

const Image& PrimitiveTextureCache::get_glow() {
    if (!glow_) {
        glow_ = graphics_.image(
            make_coverage_mask({126, 126},
                               [](Vec2 position) {
                                   const float falloff = std::max(
                                       0.0F, 1 - std::hypot(position.x, position.y) / 62.5F);
                                   return falloff * ease(falloff);
                               }),
            {.scale = 63, .origin = {63, 63}});
    }
    return glow_;
}

const Image& PrimitiveTextureCache::get_ramp() {
    if (!ramp_)
        ramp_ = graphics_.image(
            make_coverage_mask({2, 126}, [](Vec2 position) { return position.y / 125 + 0.5F; }));
    return ramp_;
}

const Image& PrimitiveTextureCache::get_circle(int radius, int thickness) {
    if (const auto found = circles_.find({radius, thickness}); found != circles_.end()) {
        return found->second;
    }
    if (circles_.size() == max_circle_count) circles_.clear();
    const auto get_opacity = [&](Vec2 position) {
        const float depth = radius - std::hypot(position.x, position.y);
        return std::min(depth + 0.5F, thickness == 0 ? 1 : thickness - depth + 0.5F);
    };
    return circles_[{radius, thickness}] =
               graphics_.image(make_coverage_mask(Int2(2 * radius + 2), get_opacity));
}

GlyphSet& PrimitiveTextureCache::get_glyph_set(const Font& font, int pixel_size) {
    const auto found = std::ranges::find_if(
        glyph_sets_, [&](const GlyphSet& set) { return set.matches(font, pixel_size); });
    if (found != glyph_sets_.end()) {
        glyph_sets_.splice(glyph_sets_.begin(), glyph_sets_, found);
    } else {
        if (glyph_sets_.size() == max_glyph_set_count) glyph_sets_.pop_back();
        glyph_sets_.emplace_front(font.get_name(), pixel_size);
    }
    return glyph_sets_.front();
}

} // namespace wick
