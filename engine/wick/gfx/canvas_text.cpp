#include <wick/gfx/canvas.hpp>

#include <wick/text/code_points.hpp>

#include <cmath>

namespace wick {
namespace {

constexpr float max_glyph_pixel_size = 200; // larger text scales these glyphs up
constexpr int shrink_step_count = 5;        // each is 6% of the size

float get_alignment_fraction(Align align) {
    return align == Align::left ? 0 : align == Align::centre ? 0.5F : 1;
}

} // namespace

float Canvas::text_width(std::string_view line, const TextStyle& style) const {
    return get_font(style).measure_width(line) * style.size;
}

void Canvas::text(std::string_view line, Vec2 position, const TextStyle& style) {
    draw_text_line(line, position, style);
    if (!on_text) return;
    const float width = text_width(line, style);
    on_text({std::string(line),
             Rect::at(to_pixels(position -
                                Vec2(width * get_alignment_fraction(style.align), style.size / 2)),
                      Vec2(width, style.size) * state_.scale),
             true, get_font(style).has_glyphs(line)});
}

void Canvas::label(std::string_view text, Rect box, const TextStyle& style) {
    const Font& font = get_font(style);
    TextStyle fitted = style;
    int line_count = 0;
    const auto get_height = [&] {
        return (1 + (line_count - 1) * Font::line_height) * fitted.size;
    };
    bool fits = false;
    for (int step = 0; step <= shrink_step_count && !fits; ++step) {
        fitted.size = style.size * (1 - 0.06F * step);
        line_count = 0;
        fits = font.break_lines(text, box.w / fitted.size, [&](std::string_view) {
            ++line_count;
        }) && get_height() <= box.h;
    }
    Vec2 position{box.x + box.w * get_alignment_fraction(style.align),
                  box.centre().y - (get_height() - fitted.size) / 2};
    font.break_lines(text, box.w / fitted.size, [&](std::string_view line) {
        draw_text_line(line, position, fitted);
        position.y += Font::line_height * fitted.size;
    });
    if (on_text) {
        on_text({std::string(text), Rect::at(to_pixels(box.corner()), box.size() * state_.scale),
                 fits, font.has_glyphs(text)});
    }
}

void Canvas::draw_text_line(std::string_view line, Vec2 position, const TextStyle& style) {
    Vec2 pen{position.x, position.y + style.size * Font::capital_height / 2};
    if (style.align != Align::left)
        pen.x -= text_width(line, style) * get_alignment_fraction(style.align);
    if (style.shadow.a > 0) draw_glyphs(line, pen + Vec2(0, style.size / 12), style, style.shadow);
    draw_glyphs(line, pen, style, style.color);
}

void Canvas::draw_glyphs(std::string_view line, Vec2 pen, const TextStyle& style, Color color) {
    const Font& font = get_font(style);
    const float requested_size = style.size * state_.scale;
    if (!(requested_size >= 1)) return;
    const auto pixel_size =
        static_cast<int>(std::min(requested_size + 0.49F, max_glyph_pixel_size));
    const float units_per_texel = requested_size > max_glyph_pixel_size
                                      ? style.size / max_glyph_pixel_size
                                      : 1 / state_.scale;
    GlyphSet& glyph_set = primitives_.get_glyph_set(font, pixel_size);
    for (char32_t previous = 0; !line.empty();) {
        const char32_t character = pop_code_point(line);
        pen.x += font.get_kerning(previous, character) * style.size;
        if (const Image& glyph = glyph_set.get_glyph(character, font, graphics_)) {
            draw_quad(glyph, glyph.source,
                      Rect::at(pen + glyph.place.corner() * units_per_texel,
                               glyph.place.size() * units_per_texel),
                      color, Blend::normal);
        }
        pen.x += font.get_advance(character) * style.size;
        previous = character;
    }
}

} // namespace wick
