#pragma once

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_int2.hpp>

#include <algorithm>

namespace wick {

/// x grows to the right and y downwards.
using Vec2 = glm::vec2;
using Int2 = glm::ivec2;

/// A rectangle by its top left corner and size. The right and bottom edges lie outside it.
template <class T>
struct BasicRect {
    using Point = glm::vec<2, T>;

    T x = 0, y = 0, w = 0, h = 0;

    static constexpr BasicRect at(Point corner, Point size) {
        return {corner.x, corner.y, size.x, size.y};
    }
    static constexpr BasicRect around(Point centre, Point size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    constexpr T right() const { return x + w; }
    constexpr T bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point size() const { return {w, h}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }

    constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    constexpr bool touches(const BasicRect& other) const { return !overlap(other).empty(); }
    constexpr BasicRect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    /// Larger by `margin` on every side; smaller if that is negative.
    constexpr BasicRect grown(T margin) const {
        return {x - margin, y - margin, w + 2 * margin, h + 2 * margin};
    }
    /// The intersection, which may be empty.
    constexpr BasicRect overlap(const BasicRect& other) const {
        const T left = std::max(x, other.x), top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }
    /// The bounding box of both.
    constexpr BasicRect joined(const BasicRect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        const T left = std::min(x, other.x), top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    friend constexpr bool operator==(const BasicRect&, const BasicRect&) = default;
};

using Rect = BasicRect<float>;
using IntRect = BasicRect<int>;

/// Smoothstep easing of `t`, from 0 to 1.
constexpr float ease(float t) {
    t = std::clamp(t, 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

} // namespace wick
