#pragma once

#include <View/camera.hpp>

namespace lumikins {

/// Eases the camera's angle between its three stops: left, flat and right.
class YawAnimation {
public:
    explicit YawAnimation(float angle = 0) : start_angle_(angle), target_angle_(angle) {}

    /// `direction` is -1 or 1.
    bool can_turn(int direction) const { return target_angle_ * direction < Camera::max_angle; }
    /// Starts the animation to the next stop in `direction`.
    void turn(int direction) {
        start_angle_ = get_angle();
        target_angle_ = target_angle_ * direction < 0 ? 0 : direction * Camera::max_angle;
        remaining_updates_ = duration;
    }
    void update(bool skip_to_end) {
        remaining_updates_ = skip_to_end ? 0 : std::max(remaining_updates_ - 1, 0);
    }

    bool is_starting() const { return remaining_updates_ == duration; }
    float get_angle() const {
        return target_angle_ +
               (start_angle_ - target_angle_) * wick::ease(1.0F * remaining_updates_ / duration);
    }

private:
    static constexpr int duration = 36; // in updates

    float start_angle_, target_angle_;
    int remaining_updates_ = 0;
};

} // namespace lumikins
