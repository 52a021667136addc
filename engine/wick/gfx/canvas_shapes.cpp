#include <wick/gfx/canvas.hpp>

#include <cmath>

namespace wick {
namespace {

/// Rounds `length * scale`. A positive length gives at least 1.
int to_whole_pixels(float length, float scale) {
    return length <= 0 ? 0 : std::max(1, static_cast<int>(std::min(length * scale, 1e6F) + 0.49F));
}

/// The part of the image's source between two normalized coordinates.
Rect get_source_fraction(const Image& image, Vec2 from, Vec2 to) {
    return Rect::at(image.source.corner() + image.source.size() * from,
                    image.source.size() * (to - from));
}

} // namespace

void Canvas::fill_rect(Rect area, Color color, Blend blend) {
    const Image& solid = primitives_.get_solid();
    if (!area.empty())
        draw_quad(solid, Rect::at(solid.source.centre(), {0, 0}), area, color, blend);
}

void Canvas::rect(Rect area, Color color, const ShapeStyle& style) {
    if (area.empty()) return;
    const float pixel = 1 / state_.scale;
    if (state_.angle == 0) {
        // Snapped to pixels, the pieces below meet exactly and the stroke has a uniform width.
        const IntRect pixels = get_pixel_bounds(area);
        const IntRect target_bounds = IntRect::at({0, 0}, state_.target->size());
        if (state_.clip.overlap(pixels) == target_bounds && color.faded(state_.opacity).a == 255 &&
            style.blend == Blend::normal && style.radius <= 0 && style.outline <= 0) {
            return batcher_.clear(color.pixel());
        }
        area = Rect::at((Vec2(pixels.corner()) - state_.offset) * pixel,
                        Vec2(std::max(pixels.w, 1), std::max(pixels.h, 1)) * pixel);
    }
    const int max_extent = to_whole_pixels(std::min(area.w, area.h), state_.scale) / 2;
    const int radius = std::min(to_whole_pixels(style.radius, state_.scale), max_extent);
    const int stroke = std::min(to_whole_pixels(style.outline, state_.scale), max_extent);
    if (radius == 0 && stroke == 0) return fill_rect(area, color, style.blend);

    const float corner_size = radius * pixel, stroke_width = stroke * pixel;
    if (radius > 0) {
        const int mask_radius = std::min(radius, PrimitiveTextureCache::max_radius);
        const Image& circle = primitives_.get_circle(
            mask_radius,
            stroke >= radius || stroke == 0 ? 0 : std::max(1, stroke * mask_radius / radius));
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            const Rect quarter =
                Rect::at(circle.source.corner() + 1.0F + corner * static_cast<float>(mask_radius),
                         Vec2(mask_radius));
            draw_quad(
                circle, quarter,
                Rect::at(area.corner() + (area.size() - corner_size) * corner, Vec2(corner_size)),
                color, style.blend);
        }
    }
    const float edge = stroke == 0 ? corner_size : stroke_width, side = std::max(corner_size, edge);
    const auto fill_piece = [&](Rect part) { fill_rect(part, color, style.blend); };
    fill_piece({area.x + corner_size, area.y, area.w - 2 * corner_size, edge});
    fill_piece({area.x + corner_size, area.bottom() - edge, area.w - 2 * corner_size, edge});
    if (stroke == 0)
        return fill_piece({area.x, area.y + corner_size, area.w, area.h - 2 * corner_size});
    for (const bool right : {false, true}) {
        fill_piece({right ? area.right() - stroke_width : area.x, area.y + side, stroke_width,
                    area.h - 2 * side});
        // A stroke wider than the corner radius leaves a notch beside each corner.
        for (const float y : {area.y + corner_size, area.bottom() - side}) {
            fill_piece(
                {right ? area.right() - corner_size : area.x, y, corner_size, side - corner_size});
        }
    }
}

void Canvas::circle(Vec2 center, float radius, Color color, const ShapeStyle& style) {
    if (radius <= 0) return;
    const int pixels =
        std::min(to_whole_pixels(radius, state_.scale), PrimitiveTextureCache::max_radius);
    const Image& circle =
        primitives_.get_circle(pixels, to_whole_pixels(style.outline, pixels / radius));
    draw_quad(circle, circle.source,
              Rect::around(center, circle.source.size() * radius / static_cast<float>(pixels)),
              color, style.blend);
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Color color, Blend blend) {
    // A disc's center column, stretched, is an antialiased line.
    const int pixels = std::clamp(to_whole_pixels(thickness / 2, state_.scale), 1,
                                  PrimitiveTextureCache::max_radius);
    const Image& circle = primitives_.get_circle(pixels + 1, 0);
    const float thickness_with_border = thickness * circle.source.h / (circle.source.h - 2);
    const Vec2 delta = to - from;
    draw_quad(circle, get_source_fraction(circle, {0.5F, 0}, {0.5F, 1}),
              Rect{from.x, from.y - thickness_with_border / 2, std::hypot(delta.x, delta.y),
                   thickness_with_border},
              color, blend, from, std::atan2(delta.y, delta.x));
}

void Canvas::polygon(std::span<const Vec2> vertices, Color color, Blend blend) {
    if (vertices.size() < 3) return;
    const auto get_y = [&](Vec2 vertex) { return to_pixels(vertex).y; };
    const auto [top_vertex, bottom_vertex] = std::ranges::minmax(vertices, {}, get_y);
    const auto get_row = [&](Vec2 vertex) {
        return static_cast<int>(
            std::clamp<float>(get_y(vertex) + 0.5F, state_.clip.y, state_.clip.bottom()));
    };
    const Image& solid = primitives_.get_solid();
    const auto fill_span = [&](float left, float right, int y, float coverage) {
        batcher_.add_quad(solid, Rect::at(solid.source.centre(), {0, 0}),
                          Rect{left, static_cast<float>(y), right - left, 1},
                          color.faded(coverage * state_.opacity), blend);
    };
    for (int y = get_row(top_vertex); y < get_row(bottom_vertex); ++y) {
        scanline_crossings_.clear();
        Vec2 from = to_pixels(vertices.back());
        for (const Vec2 vertex : vertices) {
            const Vec2 to = to_pixels(vertex);
            if ((from.y <= y + 0.5F) != (to.y <= y + 0.5F)) {
                scanline_crossings_.push_back(from.x + (to.x - from.x) * (y + 0.5F - from.y) /
                                                           (to.y - from.y));
            }
            from = to;
        }
        std::ranges::sort(scanline_crossings_);
        for (std::size_t i = 0; i + 1 < scanline_crossings_.size(); i += 2) {
            const float left = scanline_crossings_[i], right = scanline_crossings_[i + 1];
            const float first = std::ceil(left), last = std::floor(right);
            fill_span(first - 1, first, y, std::min(first, right) - left);
            if (last < first) continue;
            fill_span(first, last, y, 1);
            fill_span(last, last + 1, y, right - last);
        }
    }
}

void Canvas::gradient(Rect area, Color top, Color bottom) {
    const Image& ramp = primitives_.get_ramp();
    const Rect rising = get_source_fraction(ramp, {0.5F, 0}, {0.5F, 1}),
               falling = get_source_fraction(ramp, {0.5F, 1}, {0.5F, 0});
    if (top.a == 255 && bottom.a == 255) {
        fill_rect(area, top, Blend::normal);
    } else if (top.a > 0) {
        draw_quad(ramp, falling, area, top, Blend::normal);
    }
    if (bottom.a > 0) draw_quad(ramp, rising, area, bottom, Blend::normal);
}

void Canvas::glow(Rect area, Color color, Blend blend) {
    stretch(primitives_.get_glow(), area, {.tint = color, .blend = blend});
}

} // namespace wick
