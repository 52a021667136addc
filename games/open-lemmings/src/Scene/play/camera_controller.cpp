#include <Scene/play/camera_controller.hpp>

#include <Service/sounds.hpp>
#include <View/follow_camera.hpp>

#include <cmath>

namespace lumikins {
namespace {

constexpr float scroll_speed = 5, edge_width = 7, wheel_scroll_speed = 9, wheel_zoom_factor = 1.26F;
constexpr int edge_delay = 8; // in updates, so that crossing the edge does not scroll

} // namespace

void CameraController::update(bool is_pointer_free) {
    const wick::Input& input = play_.game.app.input;
    Camera camera = play_.camera.now();
    update_yaw();
    camera.angle = play_.shows_collision_view ? 0 : yaw_.get_angle();
    const Vec2 scroll_input = get_scroll_input(is_pointer_free);
    velocity_ +=
        (scroll_input * scroll_speed - velocity_) * (scroll_input == Vec2(0) ? 0.12F : 0.2F);
    apply_pointer_input(camera, is_pointer_free);
    if (!is_dragging_) camera.centre += velocity_ / camera.zoom;

    if (const float zoom_input = input.axis("zoom_out", "zoom_in"); std::abs(zoom_input) > 0.4F) {
        target_zoom_ *= 1 + 0.035F * zoom_input;
        zoom_anchor_ = stage.centre();
    }
    target_zoom_ = std::clamp(target_zoom_, 1.0F, Camera::max_zoom);
    const float zoom_delta = target_zoom_ - camera.zoom;
    camera.zoom_about(zoom_anchor_,
                      std::abs(zoom_delta) < 0.01F || play_.game.app.options->reduced_motion
                          ? target_zoom_
                          : camera.zoom + zoom_delta * 0.25F);

    const bool has_input =
        is_dragging_ || scroll_input != Vec2(0) || jump_target_ || input.pointer().wheel != Vec2(0);
    idle_duration_ = has_input ? 0 : idle_duration_ + 1;
    if (has_input) pan_target_.reset();
    if (jump_target_) camera.centre = *std::exchange(jump_target_, std::nullopt);
    if (pan_target_) {
        const Vec2 pan_delta = Camera{*pan_target_, camera.zoom, camera.angle}
                                   .clamp_to_level(play_.level().width)
                                   .centre -
                               camera.centre;
        camera.centre += pan_delta * 0.12F;
        if (std::abs(pan_delta.x) + std::abs(pan_delta.y) < 1) pan_target_.reset();
    } else if (play_.is_watching() && !play_.is_paused() && idle_duration_ > 180) {
        camera = update_follow_camera(camera, play_.playback.timeline());
    }
    play_.camera.set(camera.clamp_to_level(play_.level().width));
}

void CameraController::update_yaw() {
    GameContext& game = play_.game;
    if (yaw_.is_starting()) {
        const bool needs_shaders = yaw_.get_angle() == 0 && game.app.graphics.has_gl();
        if (needs_shaders &&
            !game.shader_precompiler.update(game.app.graphics, game.app.jobs, play_.art().is_hd()))
            return;
        play_sound(game.app.audio, "swing");
    }
    yaw_.update(game.app.options->reduced_motion);
}

/// The scroll direction from keys, stick and edge scrolling.
Vec2 CameraController::get_scroll_input(bool is_pointer_free) {
    const wick::Input& input = play_.game.app.input;
    const wick::Pointer& pointer = input.pointer();
    // The pillarbox bars of a wider window count as edges too.
    const bool can_edge_scroll = is_pointer_free && pointer.hovering && pointer.moved_in_scene &&
                                 !pointer.down && pointer.at.y > 28 && pointer.at.y < stage.h;
    const int side =
        can_edge_scroll ? (pointer.at.x > stage.w - edge_width) - (pointer.at.x < edge_width) : 0;
    edge_hover_duration_ = side == 0 ? 0 : edge_hover_duration_ + 1;
    return {input.axis("scroll_left", "scroll_right") +
                (edge_hover_duration_ > edge_delay ? side * 0.8F : 0),
            input.axis("scroll_up", "scroll_down")};
}

void CameraController::apply_pointer_input(Camera& camera, bool is_pointer_free) {
    const wick::Input& input = play_.game.app.input;
    const wick::Pointer& pointer = input.pointer();
    if (pointer.pressed) is_dragging_ = is_pointer_free && stage.contains(pointer.at);
    if (is_dragging_) {
        camera.centre += camera.to_level(pointer.at - pointer.drag) - camera.to_level(pointer.at);
        // A touch drag has inertia; a mouse drag has none.
        if (pointer.down)
            velocity_ = pointer.touch ? velocity_ * 0.5F - pointer.drag * 0.55F : Vec2(0);
        if (pointer.pinch != 1) {
            camera.zoom_about(pointer.at,
                              std::clamp(camera.zoom * pointer.pinch, 1.0F, Camera::max_zoom));
            target_zoom_ = camera.zoom;
        }
    }
    is_dragging_ = is_dragging_ && pointer.down;

    const bool wheel_scrolls =
        input.held("wheel_scrolls") || !is_pointer_free || !stage.contains(pointer.at);
    velocity_.x += (pointer.wheel.x - (wheel_scrolls ? pointer.wheel.y : 0)) * wheel_scroll_speed;
    if (!wheel_scrolls && pointer.wheel.y != 0) {
        target_zoom_ *= std::pow(wheel_zoom_factor, pointer.wheel.y);
        zoom_anchor_ = pointer.at;
    }
}

void CameraController::reveal(Vec2 position) {
    const Camera& camera = play_.camera.now();
    const Rect safe_area =
        Rect::around(camera.centre, camera.get_flat_view_bounds().size() * 0.72F);
    const Vec2 nearest{std::clamp(position.x, safe_area.x, safe_area.right()),
                       std::clamp(position.y, safe_area.y, safe_area.bottom())};
    if (nearest != position) pan_target_ = camera.centre + (position - nearest) * 1.1F;
}

void CameraController::cycle_zoom() {
    target_zoom_ = target_zoom_ >= 3 ? 1 : std::floor(target_zoom_) + 1;
    // Anchor the zoom on a visible Lumikin, if there is one.
    const Camera& camera = play_.camera.now();
    const auto crowd = play_.world().lumikins();
    const auto visible = std::ranges::find_if(crowd, [&](const Lumi& lumi) {
        return camera.get_flat_view_bounds().contains(get_body_center(lumi));
    });
    zoom_anchor_ =
        visible == crowd.end() ? stage.centre() : camera.to_view(get_body_center(*visible));
}

bool CameraController::can_turn(int direction) const {
    return is_turning_enabled && !play_.shows_collision_view && yaw_.can_turn(direction);
}

void CameraController::turn(int direction) {
    if (can_turn(direction)) yaw_.turn(direction);
}

void CameraController::turn_to(float angle) {
    if (!is_turning_enabled) return;
    yaw_ = YawAnimation(angle);
    play_.camera = Camera{play_.camera.now().centre, play_.camera.now().zoom, angle};
}

} // namespace lumikins
