#include <Sim/shapes.hpp>

#include <Sim/rules.hpp>

#include <algorithm>
#include <bit>
#include <span>

namespace lumikins {
namespace {

/// Fixed point with a unit of 1/8192 px, in which the vertices of a spline are exact.
using Fixed = std::int64_t;
constexpr Fixed segment_count = 16; // line segments between two control points
constexpr int pixel_bits = 13;
constexpr Fixed pixel = 2 * segment_count * segment_count * segment_count, half = pixel / 2;
static_assert(pixel == 1 << pixel_bits);

struct Vertex {
    Fixed x, y, radius = 0;
};

Fixed integer_sqrt(Fixed square) {
    if (square <= 0) return 0;
    Fixed estimate = Fixed{1} << (std::bit_width(static_cast<std::uint64_t>(square)) + 1) / 2;
    for (Fixed next = 0; (next = (estimate + square / estimate) / 2) < estimate;) estimate = next;
    return estimate;
}

/// The first pixel whose center is at or after `position`.
int ceil_to_pixel(Fixed position) {
    return static_cast<int>((position + half - 1) >> pixel_bits);
}

/// The Catmull-Rom spline through the points.
std::vector<Vertex> tessellate_spline(std::span<const ControlPoint> points, bool closed) {
    const auto count = std::ssize(points);
    const auto point = [&](std::ptrdiff_t i) {
        return points[closed ? (i + count) % count : std::clamp<std::ptrdiff_t>(i, 0, count - 1)];
    };
    std::vector<Vertex> vertices;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        for (Fixed t = 0; t < (closed || i + 1 < count ? segment_count : 1); ++t) {
            const auto blend = [&](int ControlPoint::* component) {
                const Fixed a = point(i - 1).*component, b = point(i).*component,
                            c = point(i + 1).*component, d = point(i + 2).*component;
                return b * pixel + (c - a) * t * segment_count * segment_count +
                       (2 * a - 5 * b + 4 * c - d) * t * t * segment_count +
                       (3 * (b - c) + d - a) * t * t * t;
            };
            vertices.push_back({blend(&ControlPoint::x), blend(&ControlPoint::y),
                                std::max(blend(&ControlPoint::radius), half)});
        }
    }
    return vertices;
}

class Rasterizer {
public:
    Rasterizer(int width, SpanSink sink) : width_(width), sink_(sink) {}

    void fill_rect(const Box& box) const {
        for (int y = std::max(box.y, 0); y < std::min(box.y + box.h, rules::level_height); ++y) {
            fill_span(y, box.x * pixel, (box.x + box.w) * pixel);
        }
    }

    void fill_ellipse(const Vertex& center, Fixed extent_x, Fixed extent_y) const {
        for_each_row(center.y - extent_y, center.y + extent_y, [&](int y, Fixed center_y) {
            const Fixed offset_y = center_y - center.y;
            const Fixed half_width =
                extent_x * integer_sqrt(extent_y * extent_y - offset_y * offset_y) / extent_y;
            fill_span(y, center.x - half_width, center.x + half_width);
        });
    }

    /// Fills by the even-odd rule.
    void fill_polygon(std::span<const Vertex> corners) {
        crossings_.clear();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            Vertex a = corners[i], b = corners[(i + 1) % corners.size()];
            if (a.y > b.y) std::swap(a, b);
            for_each_row(a.y, b.y, [&](int y, Fixed center_y) {
                crossings_.emplace_back(y, a.x + (center_y - a.y) * (b.x - a.x) / (b.y - a.y));
            });
        }
        std::ranges::sort(crossings_);
        for (std::size_t i = 0; i + 1 < crossings_.size(); i += 2) {
            fill_span(crossings_[i].first, crossings_[i].second, crossings_[i + 1].second);
        }
    }

    /// A disc at each vertex, and a quad from each vertex to the next.
    void fill_stroke(std::span<const Vertex> path) {
        for (const Vertex& vertex : path) fill_ellipse(vertex, vertex.radius, vertex.radius);
        for (std::size_t i = 0; i + 1 < path.size(); ++i) {
            const Vertex &a = path[i], &b = path[i + 1];
            const Fixed dx = b.x - a.x, dy = b.y - a.y, length = integer_sqrt(dx * dx + dy * dy);
            if (length == 0) continue;
            const auto offset_vertex = [&](const Vertex& vertex, int side) {
                return Vertex{vertex.x + side * vertex.radius * dy / length,
                              vertex.y - side * vertex.radius * dx / length};
            };
            fill_polygon(std::array{offset_vertex(a, 1), offset_vertex(b, 1), offset_vertex(b, -1),
                                    offset_vertex(a, -1)});
        }
    }

private:
    template <class Visit>
    static void for_each_row(Fixed top, Fixed bottom, const Visit& visit) {
        const int end = std::min(ceil_to_pixel(bottom), rules::level_height);
        for (int y = std::max(ceil_to_pixel(top), 0); y < end; ++y) visit(y, y * pixel + half);
    }

    /// A pixel center exactly on either end is inside, so that the result is mirror-symmetric.
    void fill_span(int y, Fixed from, Fixed to) const {
        const int left = std::max(ceil_to_pixel(from), 0);
        const int right = std::min(ceil_to_pixel(to + 1), width_);
        if (left < right) sink_(y, left, right);
    }

    int width_;
    SpanSink sink_;
    std::vector<std::pair<int, Fixed>> crossings_;
};

} // namespace

void rasterize(const Shape& shape, int width, SpanSink sink) {
    Rasterizer rasterizer(width, sink);
    const Box& box = shape.box;
    switch (shape.form) {
    case Form::rect: return rasterizer.fill_rect(box);
    case Form::ellipse:
        return rasterizer.fill_ellipse({box.x * pixel, box.y * pixel}, box.w * pixel,
                                       box.h * pixel);
    case Form::curve: return rasterizer.fill_polygon(tessellate_spline(shape.points, true));
    case Form::stroke: return rasterizer.fill_stroke(tessellate_spline(shape.points, false));
    case Form::polygon: break;
    }
    std::vector<Vertex> corners;
    corners.reserve(shape.points.size());
    for (const ControlPoint& point : shape.points)
        corners.push_back({point.x * pixel, point.y * pixel});
    rasterizer.fill_polygon(corners);
}

std::int64_t estimate_raster_cost(const Shape& shape, int width) {
    constexpr std::int64_t row_cost =
        1000; // computing a span costs as much as filling this many pixels
    const auto get_area_cost = [&](int extent_x, int extent_y) {
        return (std::min(extent_x, width) + row_cost) * std::min(extent_y + 1, rules::level_height);
    };
    if (shape.form == Form::rect) return get_area_cost(shape.box.w, shape.box.h);
    if (shape.form == Form::ellipse) return get_area_cost(2 * shape.box.w, 2 * shape.box.h);
    std::int64_t cost = 0;
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
        const ControlPoint &a = shape.points[i], &b = shape.points[(i + 1) % shape.points.size()];
        const int thickness = 2 * std::max(a.radius, b.radius);
        cost += get_area_cost(width, 2 * std::abs(b.y - a.y)) +
                2 * segment_count * get_area_cost(thickness, thickness);
    }
    return cost;
}

} // namespace lumikins
