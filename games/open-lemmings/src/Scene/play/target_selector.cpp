#include <Scene/play/target_selector.hpp>

#include <wick/core/formatted.hpp>

#include <cmath>

namespace lumikins {
namespace {

// In view units. A fingertip is about 24 wide, and a stick is no more precise.
constexpr float mouse_pick_radius = 7, touch_pick_radius = 13, stick_pick_radius = 18,
                stick_speed = 3.6F;

} // namespace

void TargetSelector::update(bool is_pointer_free, std::optional<int> preferred) {
    wick::App& app = play_.game.app;
    const wick::Input& input = app.input;
    const wick::Pointer& pointer = input.pointer();
    preferred_ = preferred;
    const Vec2 stick{input.axis("aim_left", "aim_right"), input.axis("aim_up", "aim_down")};
    const int direction = input.repeated("next_lumikin") - input.repeated("previous_lumikin");
    if (pointer.moved || pointer.pressed) uses_virtual_cursor_ = false;
    if (stick != Vec2(0) || direction != 0) uses_virtual_cursor_ = true;

    if (!uses_virtual_cursor_)
        apply_pointer_input(is_pointer_free);
    else if (direction != 0)
        cycle_target(direction);
    else
        apply_stick_input(stick);

    if (!input.pressed("give")) return;
    if (target())
        play_.assign_skill(*target_);
    else
        cycle_target(1);
}

void TargetSelector::set_target(int number) {
    if (play_.game.app.input.by_pointer()) return;
    uses_virtual_cursor_ = true;
    target_ = number;
}

std::optional<int> TargetSelector::pick_lumikin(Vec2 view_position, float radius) const {
    const Camera& camera = play_.camera.now();
    const Vec2 position = camera.to_level(view_position);
    radius = std::max(radius / camera.get_scale_at(position), 4.0F);
    if (const Lumi* lumi = preferred_ ? play_.world().find_lumikin(*preferred_) : nullptr;
        lumi && Rect::around(get_body_center(*lumi), Vec2(2 * radius + 12)).contains(position)) {
        return preferred_;
    }
    return play_.world().pick_lumikin(static_cast<int>(std::floor(position.x)),
                                      static_cast<int>(std::floor(position.y)), play_.skill,
                                      play_.facing_filter, static_cast<int>(radius));
}

void TargetSelector::apply_pointer_input(bool is_pointer_free) {
    wick::App& app = play_.game.app;
    const wick::Pointer& pointer = app.input.pointer();
    const bool is_on_stage = is_pointer_free && stage.contains(pointer.at);
    if (is_on_stage) cursor_ = pointer.at;
    shows_crosshair_ = app.hides_cursor = is_on_stage && pointer.hovering && !pointer.dragging;
    if (!pointer.touch) {
        target_ = shows_crosshair_ ? pick_lumikin(pointer.at, mouse_pick_radius) : std::nullopt;
        if (pointer.pressed && target_) play_.assign_skill(*target_);
        return;
    }
    // Touch has no hover, so a press selects the target and shows the preview, and the release
    // assigns the skill. A drag cancels.
    if (pointer.pressed && is_on_stage) target_ = pick_lumikin(pointer.at, touch_pick_radius);
    if (pointer.tapped && target()) play_.assign_skill(*target_);
    if (!pointer.down || pointer.dragging) target_.reset();
}

void TargetSelector::apply_stick_input(Vec2 stick) {
    const Camera& camera = play_.camera.now();
    if (stick != Vec2(0)) {
        cursor_ += stick * std::hypot(stick.x, stick.y) * stick_speed;
        shows_crosshair_ = true;
    }
    cursor_ = {std::clamp(cursor_.x, 4.0F, stage.w - 4), std::clamp(cursor_.y, 4.0F, stage.h - 4)};
    if (stick != Vec2(0) || (!target() && shows_crosshair_))
        target_ = pick_lumikin(cursor_, stick_pick_radius);
    if (stick != Vec2(0)) return camera_controller_.reveal(camera.to_level(cursor_));
    if (!target()) return;
    // With the stick released, the cursor tracks its target until that is scrolled out of view.
    const Vec2 position = camera.to_view(get_body_center(*target()));
    cursor_ += (position - cursor_) * 0.4F;
    if (play_.game.app.input.axis("scroll_left", "scroll_right") == 0)
        camera_controller_.reveal(get_body_center(*target()));
    else if (!stage.contains(position))
        target_.reset();
}

/// Targets the next Lumikin in `direction` or, without a current target, the nearest.
void TargetSelector::cycle_target(int direction) {
    const Lumi* current = target();
    const float cursor_x = play_.camera.now().to_level(cursor_).x;
    const auto cost = [&](const Lumi& lumi) {
        if (!current)
            return std::tuple(false, std::abs(lumi.x - static_cast<int>(cursor_x)), lumi.number);
        const std::pair ahead{(lumi.x - current->x) * direction,
                              (lumi.number - current->number) * direction};
        return std::tuple(ahead <= std::pair(0, 0), ahead.first, ahead.second);
    };
    const auto crowd = play_.world().lumikins();
    if (crowd.empty()) return;
    target_ = std::ranges::min_element(crowd, {}, cost)->number;
    uses_virtual_cursor_ = true;
    shows_crosshair_ = play_.game.app.input.device() == wick::Device::pad;
}

void TargetSelector::draw(Canvas& canvas, const RenderState& render_state,
                          const Camera& camera) const {
    Art& art = play_.art();
    const ui::Theme& theme = play_.game.app.ui.theme;
    const wick::Sheet& props = art.get_sheet("props");
    const Lumi* lumi = target();
    if (shows_crosshair_) {
        // Over a Lumikin the crosshair is a dot, so that it does not cover the sprite.
        if (lumi)
            canvas.circle(cursor_, 0.9F, wick::white);
        else
            canvas.sprite(props.still("cursor"), cursor_);
        if (play_.facing_filter) {
            canvas.sprite(art.get_icon(play_.facing_filter == Facing::left ? "back" : "next"),
                          cursor_ + Vec2(12 * sign(*play_.facing_filter), 0),
                          {.scale = Vec2(0.6F)});
        }
    }
    if (!lumi) return;

    const bool can_assign = play_.world().can_assign_skill(*lumi, play_.skill);
    if (can_assign) {
        skill_preview_.predict(play_.world(), lumi->number, play_.skill);
        skill_preview_.draw(canvas, art, [&](Vec2 position) { return camera.to_view(position); });
    }
    const Vec2 position = camera.to_view(render_state.get_foot_position(*lumi) - Vec2(0, 6.5F));
    const float scale = camera.get_scale_at(get_body_center(*lumi));
    canvas.sprite(props.still("cursor_over"), position,
                  {.tint = can_assign ? wick::white : bad.faded(0.8F), .scale = Vec2(scale)});

    wick::Formatted state_text(
        "{}", get_enum_text(play_.game.app.texts, "state", state_names, lumi->state));
    if (lumi->state == State::build) state_text.add(" {}", lumi->bricks_left());
    const wick::TextStyle style{.size = 7, .color = theme.text, .align = Align::centre};
    const float width = canvas.text_width(state_text, style) + 8;
    const float label_offset = 9 * scale + (play_.game.app.input.pointer().touch ? 22
                                            : lumi->fuse > 0                     ? 18
                                                                                 : 8);
    const Vec2 label_position{std::clamp(position.x, width / 2, stage.w - width / 2),
                              std::max(position.y - label_offset, 6.0F)};
    canvas.rect(Rect::around(label_position, {width, 10.5F}), theme.panel.faded(0.8F),
                {.radius = 4});
    canvas.text(state_text, label_position, style);
}

} // namespace lumikins
