#pragma once

#include <Scene/play/play_session.hpp>
#include <View/perspective/yaw_animation.hpp>

namespace lumikins {

/// Pans, zooms and turns the camera from the player's input, and follows a watched replay.
class CameraController {
public:
    explicit CameraController(PlaySession& play)
        : is_turning_enabled(play.game.app.graphics.has_gl()), play_(play) {
        play.game.shader_precompiler.begin_level();
    }

    bool is_turning_enabled;

    /// `is_pointer_free` is true if no widget is under the pointer.
    void update(bool is_pointer_free);
    /// Pans to `position`, in level coordinates, if it is outside the central part of the view.
    void reveal(Vec2 position);
    /// Centers on `position` in the next update, without animation.
    void look_at(Vec2 position) { jump_target_ = position; }
    /// Zooms in by one step, or from the last step back out.
    void cycle_zoom();
    /// `direction` is -1 or 1. The perspective view needs OpenGL, and the collision view is always
    /// 2D.
    bool can_turn(int direction) const;
    void turn(int direction);
    /// Sets the yaw without animation, if turning is enabled.
    void turn_to(float angle);

private:
    void update_yaw();
    void apply_pointer_input(Camera& camera, bool is_pointer_free);
    Vec2 get_scroll_input(bool is_pointer_free);

    PlaySession& play_;
    YawAnimation yaw_;
    Vec2 velocity_{0, 0}, zoom_anchor_ = stage.centre();
    float target_zoom_ = 1;
    std::optional<Vec2> pan_target_, jump_target_;
    bool is_dragging_ = false;
    int edge_hover_duration_ = 0, idle_duration_ = 1000;
};

} // namespace lumikins
