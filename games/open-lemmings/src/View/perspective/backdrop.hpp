#pragma once

#include <View/perspective/camera_3d.hpp>

namespace lumikins {

/// The projection of the parallax layers. They rotate less than the level, and are magnified just
/// enough to cover the stage. At angle 0 they match the flat view's layers.
class Backdrop {
public:
    explicit Backdrop(const Camera& camera)
        : camera_offset_(camera.centre.x - stage.centre().x),
          yaw_offset_(max_yaw_offset * camera.angle / Camera::max_angle),
          slope_(std::tan(yaw_ratio * camera.angle * 0.0174533F) / Camera3d::eye_distance) {}

    /// 1 at the stage's far side, and larger towards the near side.
    float get_magnification(Vec2 view_position) const {
        return (1 + slope_ * (view_position.x - horizon.x)) / (1 - std::abs(slope_) * horizon.x);
    }
    /// The point of an unscrolled layer that is visible at `view_position`.
    Vec2 to_layer(Vec2 view_position) const {
        return horizon + (view_position - horizon) / get_magnification(view_position);
    }
    /// How far a layer with `scroll_rate` has moved to the left. Layers repeat horizontally.
    float get_scroll_offset(float scroll_rate) const {
        return camera_offset_ * scroll_rate - yaw_offset_ * (1 - scroll_rate);
    }

private:
    static constexpr float yaw_ratio = 0.75F; // of the camera's angle
    static constexpr float max_yaw_offset =
        130; // of an infinitely distant layer, at the full angle
    static constexpr Vec2 horizon{stage.w / 2, 50};

    float camera_offset_, yaw_offset_, slope_;
};

} // namespace lumikins
