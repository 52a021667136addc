// Sprites and state scopes. Shapes, text and the world pass are in the canvas_*.cpp files.
#include <wick/gfx/canvas.hpp>

#include <wick/core/error.hpp>

#include <cmath>

namespace wick {
namespace {

Vec2 rotate_vector(Vec2 vector, float angle) {
    if (angle == 0) return vector;
    const float sine = std::sin(angle), cosine = std::cos(angle);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

simd::Box flip_box(simd::Box area, bool flip_x, bool flip_y) {
    const float x = flip_x, y = flip_y;
    return area.values + area.get_size() * simd::Floats{x, y, -2 * x, -2 * y};
}

} // namespace

IntRect fit_view(Int2 view_size, Int2 screen_size) {
    const Vec2 scale = Vec2(screen_size) / Vec2(view_size);
    const Int2 size(Vec2(view_size) * std::min(scale.x, scale.y) + 0.5F);
    return IntRect::at((screen_size - size) / 2, {std::max(size.x, 1), std::max(size.y, 1)});
}

Vec2 screen_to_view(Vec2 position, Int2 view_size, Int2 screen_size) {
    const IntRect viewport = fit_view(view_size, screen_size);
    return (position - Vec2(viewport.corner())) * Vec2(view_size) / Vec2(viewport.size());
}

Canvas::Canvas(Graphics& graphics, const Font& font, Int2 view_size)
    : graphics_(graphics), font_(font), view_size_(view_size), primitives_(graphics),
      batcher_(graphics.backend(), graphics.workers()) {}

void Canvas::sprite(const Image& image, Vec2 position, const SpriteStyle& style) {
    if (!image) return;
    const Vec2 scale{style.flip_x ? -style.scale.x : style.scale.x,
                     style.flip_y ? -style.scale.y : style.scale.y};
    simd::Box source = image.source;
    simd::Box area =
        simd::Box(image.place).values * simd::Floats{scale.x, scale.y, scale.x, scale.y} +
        simd::Floats{position.x, position.y};
    if (scale.x < 0 || scale.y < 0) {
        source = flip_box(source, scale.x < 0, scale.y < 0);
        area = flip_box(area, scale.x < 0, scale.y < 0);
    }
    draw_quad(image, source, area, style.tint, style.blend, position, style.angle);
}

// Inlining the overload above lets the compiler specialize it for the default style.
[[gnu::flatten]] void Canvas::sprite(const Image& image, Vec2 position) {
    sprite(image, position, {});
}

void Canvas::stretch(const Image& image, Rect area, const SpriteStyle& style) {
    if (!image) return;
    draw_quad(image, flip_box(image.source, style.flip_x, style.flip_y),
              Rect::around(area.centre(), area.size() * style.scale), style.tint, style.blend,
              area.centre(), style.angle);
}

[[gnu::noinline]] void Canvas::draw_faded_or_rotated_quad(const Image& image, simd::Box source,
                                                          simd::Box area, Color tint, Blend blend,
                                                          Vec2 pivot, float angle) {
    tint = tint.faded(state_.opacity);
    if (angle == 0 && state_.angle == 0)
        return batcher_.add_quad(image, source, to_pixels(area), tint, blend);
    const Rect bounds = area.to_rect();
    const Vec2 x_axis = rotate_vector({state_.scale, 0}, angle + state_.angle),
               y_axis{-x_axis.y, x_axis.x};
    const Vec2 from_pivot = bounds.corner() - pivot;
    batcher_.add_rotated_quad(image, source.to_rect(),
                              {to_pixels(pivot) + x_axis * from_pivot.x + y_axis * from_pivot.y,
                               x_axis * bounds.w, y_axis * bounds.h},
                              tint, blend);
}

Vec2 Canvas::to_pixels(Vec2 position) const {
    return rotate_vector(position, state_.angle) * state_.scale + state_.offset;
}

IntRect Canvas::get_pixel_bounds(Rect area) const {
    constexpr float limit = 1e6F;
    Int2 low(limit), high(-limit);
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        const Vec2 position = to_pixels(area.corner() + area.size() * corner);
        for (const int axis : {0, 1}) {
            const auto edge =
                static_cast<int>(std::floor(std::clamp(position[axis], -limit, limit) + 0.49F));
            low[axis] = std::min(low[axis], edge);
            high[axis] = std::max(high[axis], edge);
        }
    }
    return IntRect::at(low, high - low);
}

void Canvas::draw_with_state(const State& state, Drawing drawing) {
    const State outer = state_;
    const auto set_state = [this](const State& next) {
        state_ = next;
        offset_in_units_ = simd::Floats{next.offset.x, next.offset.y} / next.scale;
        if (next.target) batcher_.set_target(*next.target, next.clip);
    };
    set_state(state);
    if (!state.clip.empty()) drawing();
    set_state(outer);
}

void Canvas::clipped(Rect area, Drawing drawing) {
    State state = state_;
    state.clip = area.empty() ? IntRect{} : state.clip.overlap(get_pixel_bounds(area));
    draw_with_state(state, drawing);
}

void Canvas::transformed(const Transform& transform, Drawing drawing) {
    State state = state_;
    state.offset = to_pixels(transform.offset);
    state.scale *= transform.scale;
    state.angle += transform.angle;
    if (state.scale > 0) draw_with_state(state, drawing);
}

void Canvas::faded(float opacity, Drawing drawing) {
    State state = state_;
    state.opacity *= std::min(opacity, 1.0F);
    if (state.opacity > 0) draw_with_state(state, drawing);
}

void Canvas::into(const Image& target, std::optional<Color> clear_color, Drawing drawing) {
    if (!target || Int2(target.source.size()) != target.texture->size()) {
        throw Error("Canvas::into: `target` must be a whole image from Graphics::target");
    }
    target.texture->opaque = false;
    const float scale = target.source.w / target.place.w;
    draw_with_state({target.texture.get(), IntRect::at({0, 0}, target.texture->size()),
                     -target.place.corner() * scale, scale},
                    [&] {
                        if (clear_color) batcher_.clear(clear_color->pixel());
                        drawing();
                    });
}

void Canvas::fit_target(Image& image, Rect area) {
    const IntRect pixels = get_pixel_bounds(area);
    const Int2 size{std::max(pixels.w, 1), std::max(pixels.h, 1)};
    if (!image || image.texture->size() != size) image = graphics_.target(size);
    image.place =
        Rect::at((Vec2(pixels.corner()) - state_.offset) / state_.scale, Vec2(size) / state_.scale);
}

void Canvas::frame(Texture& screen, Drawing drawing) {
    batcher_.begin_frame(screen);
    graphics_.atlas().reclaim_released();
    const IntRect viewport = fit_view(view_size_, screen.size());
    // The viewport is rounded to whole pixels; the larger scale makes the view cover all of it.
    const Vec2 scale = Vec2(viewport.size()) / Vec2(view_size_);
    state_ = {};
    draw_with_state({&screen, viewport, viewport.corner(), std::max(scale.x, scale.y)}, drawing);
    flush();
}

} // namespace wick
