#pragma once

#include <wick/gfx/primitive_texture_cache.hpp>
#include <wick/gfx/sprite_batcher.hpp>

#include <functional>

namespace wick {

struct SpriteStyle {
    Color tint = white;
    Vec2 scale{1, 1};
    float angle = 0; ///< in radians, clockwise about the image's origin
    bool flip_x = false;
    bool flip_y = false;
    Blend blend = Blend::normal;
};

struct ShapeStyle {
    float radius = 0;  ///< a rectangle's corner radius
    float outline = 0; ///< the thickness of an inner stroke; 0 fills the shape
    Blend blend = Blend::normal;
};

enum class Align { left, centre, right };

struct TextStyle {
    float size = 10;
    Color color = white;
    Align align = Align::left;
    Color shadow = transparent;
    const Font* font = nullptr; ///< null for the game's default font
};

struct Transform {
    Vec2 offset{0, 0};
    float scale = 1;
    float angle = 0;
};

struct WorldStyle {
    bool pixel_art = false; ///< renders at the view's resolution, then upscales without shimmer
    float bloom = 0;        ///< the strength, typically up to 1; ignored without OpenGL
};

/// A record of drawn text, for tests.
struct DrawnText {
    std::string text;
    Rect box;
    bool fits;
    bool has_glyphs;
};

/// The immediate-mode 2D drawing API. Coordinates are view units, and later calls draw on top.
class Canvas {
public:
    using Drawing = FunctionRef<void()>;

    Canvas(Graphics& graphics, const Font& font, Int2 view_size);

    Rect view() const { return Rect::at({0, 0}, view_size_); }
    /// The scale of the current transform, in target pixels.
    float pixels_per_unit() const { return state_.scale; }
    /// The interpolation factor between the previous update (0) and the latest (1).
    float between = 1;
    bool bloom_enabled = true; ///< follows the player's effects option

    /// Draws `image` with its origin at `position`.
    void sprite(const Image& image, Vec2 position);
    void sprite(const Image& image, Vec2 position, const SpriteStyle& style);
    /// Draws `image` scaled to fill `area`.
    void stretch(const Image& image, Rect area, const SpriteStyle& style = {});

    void rect(Rect area, Color color, const ShapeStyle& style = {});
    void circle(Vec2 center, float radius, Color color, const ShapeStyle& style = {});
    void line(Vec2 from, Vec2 to, float thickness, Color color, Blend blend = Blend::normal);
    /// Fills the polygon by the even-odd rule.
    void polygon(std::span<const Vec2> vertices, Color color, Blend blend = Blend::normal);
    /// A vertical linear gradient.
    void gradient(Rect area, Color top, Color bottom);
    /// A radial gradient from `color` to transparent: a circle, or the ellipse that fills `area`.
    void glow(Vec2 center, float radius, Color color, Blend blend = Blend::add) {
        glow(Rect::around(center, Vec2(2 * radius)), color, blend);
    }
    void glow(Rect area, Color color, Blend blend = Blend::add);
    /// The image that `glow` draws: radius 1, centered on its origin.
    const Image& get_glow_image() { return primitives_.get_glow(); }

    /// Draws one line. `position.y` is at half the cap height.
    void text(std::string_view line, Vec2 position, const TextStyle& style = {});
    /// Draws word-wrapped text, vertically centered in `box`, and up to 30% smaller if necessary.
    void label(std::string_view text, Rect box, const TextStyle& style = {});
    float text_width(std::string_view line, const TextStyle& style = {}) const;

    /// Each of these changes the canvas state for the duration of `drawing`.
    void clipped(Rect area, Drawing drawing);
    void transformed(const Transform& transform, Drawing drawing);
    void faded(float opacity, Drawing drawing);
    /// Draws to a render target from `Graphics::target`, in that image's local coordinates.
    void into(const Image& target, std::optional<Color> clear_color, Drawing drawing);
    /// The world pass, which covers the view. Its effects do not apply to later drawing.
    void world(const WorldStyle& style, Drawing drawing);
    /// Makes `image` a render target with one texel for each target pixel in `area`, to be drawn
    /// at (0, 0). It reuses the texture if the size is unchanged.
    void fit_target(Image& image, Rect area);

    /// Lets the back end prepare for scaled and tinted sprites on the current target, so that the
    /// first such sprite does not stall a later frame. It draws nothing.
    void warm_up_target() { graphics_.backend().warm_up_target(*state_.target); }
    /// Renders one frame to `screen`, letterboxed to the view's aspect ratio.
    void frame(Texture& screen, Drawing drawing);
    /// Submits the pending quads to the back end.
    void flush() { batcher_.flush(); }
    const SpriteBatcher::Counts& counts() const { return batcher_.counts; }
    std::function<void(const DrawnText&)> on_text;

private:
    struct State {
        Texture* target = nullptr;
        IntRect clip;
        Vec2 offset{0, 0}; // units to target pixels: rotate, scale, then add this
        float scale = 1;
        float angle = 0;
        float opacity = 1;
    };

    Vec2 to_pixels(Vec2 position) const;
    /// For an unrotated state. Translating first keeps the error small far from the world's origin.
    simd::Box to_pixels(simd::Box area) const {
        return (area.values + offset_in_units_) * state_.scale;
    }
    IntRect get_pixel_bounds(Rect area) const;
    void draw_with_state(const State& state, Drawing drawing);
    /// Draws `source` of `image` over `area`, rotated by `angle` about `pivot`.
    [[gnu::always_inline]] void draw_quad(const Image& image, simd::Box source, simd::Box area,
                                          Color tint, Blend blend, Vec2 pivot = {},
                                          float angle = 0) {
        if (angle != 0 || state_.angle != 0 || state_.opacity < 1) [[unlikely]]
            return draw_faded_or_rotated_quad(image, source, area, tint, blend, pivot, angle);
        batcher_.add_quad(image, source, to_pixels(area), tint, blend);
    }
    void draw_faded_or_rotated_quad(const Image& image, simd::Box source, simd::Box area,
                                    Color tint, Blend blend, Vec2 pivot, float angle);
    void fill_rect(Rect area, Color color, Blend blend);
    const Font& get_font(const TextStyle& style) const { return style.font ? *style.font : font_; }
    void draw_glyphs(std::string_view line, Vec2 pen, const TextStyle& style, Color color);
    void draw_text_line(std::string_view line, Vec2 position, const TextStyle& style);
    void upscale_pixel_art();
    void resample_width(const Image& source, Image& destination, int width, IntRect rows,
                        bool smooth);

    Graphics& graphics_;
    const Font& font_;
    Int2 view_size_;
    PrimitiveTextureCache primitives_;
    SpriteBatcher batcher_;
    State state_;
    simd::Floats offset_in_units_{}; // `state_.offset / state_.scale`, then two zeros
    Image pixel_art_target_, integer_width_target_, final_width_target_;
    std::vector<float> scanline_crossings_;
};

/// The letterboxed viewport: the largest centered rectangle with the view's aspect ratio.
IntRect fit_view(Int2 view_size, Int2 screen_size);
/// Converts a position in screen pixels to view units.
Vec2 screen_to_view(Vec2 position, Int2 view_size, Int2 screen_size);

} // namespace wick
