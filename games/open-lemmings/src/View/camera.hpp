#pragma once

#include <Sim/level.hpp>
#include <Sim/lumi.hpp>

#include <wick/gfx/canvas.hpp>

#include <cmath>

namespace lumikins {

/// Rounds `length`, in view units, to whole target pixels.
inline float snap_to_pixels(float length, float pixels_per_unit) {
    return std::round(length * pixels_per_unit) / pixels_per_unit;
}

using wick::Canvas;
using wick::Color;
using wick::Rect;
using wick::Vec2;

/// The viewport of the level, in view units. The toolbar is below it.
inline constexpr Rect stage{0, 0, 480, rules::level_height};

/// The midpoint of a level pixel's top edge.
inline Vec2 get_foot_position(int x, int y) {
    return {x + 0.5F, y};
}

inline Rect get_pool_bounds(const Pool& pool) {
    return Rect::at({pool.rect.x, pool.rect.y}, {pool.rect.w, pool.rect.h});
}

inline Vec2 get_body_center(const Lumi& lumi) {
    return get_foot_position(lumi.x, lumi.y - rules::body_height / 2);
}

/// Above this `Camera::get_turn_fraction`, a turn is fast enough to hide a change of rendering
/// mode.
inline constexpr float fast_turn_fraction = 0.06F;

/// The position, zoom and yaw from which the stage shows the level.
struct Camera {
    static constexpr float max_zoom = 4, max_angle = 45;

    Vec2 centre = stage.centre();
    float zoom = 1;
    float angle = 0; ///< the yaw in degrees; positive moves the eye to the right

    /// 0 in the flat view, and 1 at `max_angle` on either side.
    float get_turn_fraction() const { return std::abs(angle) / max_angle; }
    /// The area of the level that would be visible at angle 0.
    Rect get_flat_view_bounds() const { return Rect::around(centre, stage.size() / zoom); }
    /// A bounding box of the area that is visible at the current angle.
    Rect get_visible_bounds() const;
    Vec2 to_view(Vec2 level_position) const;
    Vec2 to_level(Vec2 view_position) const;
    /// View units per level pixel at `level_position`.
    float get_scale_at(Vec2 level_position) const;
    /// The canvas transform from level pixels to view units, at angle 0.
    wick::Transform transform() const {
        return {.offset = stage.centre() - centre * zoom, .scale = zoom};
    }

    /// Changes the zoom, and keeps the level point at `view_position` fixed.
    void zoom_about(Vec2 view_position, float new_zoom) {
        const Vec2 anchor = to_level(view_position);
        zoom = new_zoom;
        centre += anchor - to_level(view_position);
    }

    /// The nearest camera that shows nothing outside the level. When turned, the level's near end
    /// is larger than the stage, so the camera may scroll further to show its corners.
    Camera clamp_to_level(int level_width) const;

    // For interpolation by `wick::Smooth`.
    Camera operator+(const Camera& other) const {
        return {centre + other.centre, zoom + other.zoom, angle + other.angle};
    }
    Camera operator-(const Camera& other) const {
        return {centre - other.centre, zoom - other.zoom, angle - other.angle};
    }
    Camera operator*(float factor) const {
        return {centre * factor, zoom * factor, angle * factor};
    }
};

} // namespace lumikins
