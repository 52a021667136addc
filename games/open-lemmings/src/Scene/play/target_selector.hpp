#pragma once

#include <Scene/play/camera_controller.hpp>
#include <Scene/style.hpp>
#include <View/skill_preview.hpp>

namespace lumikins {

/// Selects a Lumikin by mouse, touch, stick or keys, and assigns the selected skill to it.
class TargetSelector {
public:
    TargetSelector(PlaySession& play, CameraController& camera_controller)
        : play_(play), camera_controller_(camera_controller) {}

    /// Call it before the simulation advances, so that an order applies to the state that was
    /// drawn. `preferred` is picked over other nearby Lumikins.
    void update(bool is_pointer_free, std::optional<int> preferred);
    /// Draws the cursor, the target's state and a preview of the skill.
    void draw(Canvas& canvas, const RenderState& render_state, const Camera& camera) const;

    /// The Lumikin that an order would go to, or null.
    const Lumi* target() const { return target_ ? play_.world().find_lumikin(*target_) : nullptr; }
    /// Targets Lumikin `number`, unless the player is using a pointer.
    void set_target(int number);

private:
    std::optional<int> pick_lumikin(Vec2 view_position, float radius) const;
    void apply_pointer_input(bool is_pointer_free);
    void apply_stick_input(Vec2 stick);
    void cycle_target(int direction);

    PlaySession& play_;
    CameraController& camera_controller_;
    std::optional<int> target_, preferred_;
    bool uses_virtual_cursor_ = false, shows_crosshair_ = false;
    Vec2 cursor_ = stage.centre();
    mutable SkillPreview skill_preview_;
};

} // namespace lumikins
