// The HUD's input handling and tooltips. hud_widgets.cpp creates its widgets.
#include <Scene/play/hud.hpp>

namespace lumikins {
namespace {

constexpr int hover_delay = 24, skill_tooltip_duration = 150, level_name_duration = 300;

} // namespace

Hud::Hud(Parts parts)
    : parts_(std::move(parts)), play_(parts_.play), main_menu_(play_.game.app.ui),
      pause_tools_(play_.game.app.ui) {
    main_menu_.pointer_only = pause_tools_.pointer_only = true;
    add_skills();
    add_time_buttons();
    add_tools();
    if (play_.level().width > stage.w) add_minimap();
    for (const int direction : {-1, 1}) add_turn_button(direction);
}

Hud::Control& Hud::add_control(ui::Menu& menu, std::string action, ui::Widget widget) {
    const Rect box = widget.box;
    menu.add(std::move(widget));
    return controls_.emplace_back(Control{std::move(action), &menu, box});
}

void Hud::update() {
    ++age_;
    // Assigning the skill dismisses its tooltip.
    skill_tooltip_age_ = std::exchange(revision_, play_.revision()) == play_.revision()
                             ? skill_tooltip_age_ + 1
                             : skill_tooltip_duration;
    dispatch_actions();
    main_menu_.update();
    if (play_.is_paused()) pause_tools_.update();
    tools_opacity_ = std::clamp(tools_opacity_ + (play_.is_paused() ? 0.2F : -0.2F), 0.0F, 1.0F);
    update_tooltip();
}

void Hud::dispatch_actions() {
    const wick::Input& input = play_.game.app.input;
    for (Control& control : controls_) {
        if (!control.run_action) continue;
        // Ignore a control that is still held from closing a menu.
        const bool pressed = input.pressed(control.action);
        control.held = pressed || (control.held && input.held(control.action));
        const bool repeats =
            control.trigger == Control::while_held ||
            (control.trigger == Control::repeating && input.repeated(control.action));
        if (pressed || (control.held && repeats)) control.run_action();
    }
    // Cycle through the skills that the level provides.
    const int direction = input.repeated("next_skill") - input.repeated("previous_skill"),
              count = all_skills.size();
    for (int i = 1; direction != 0 && i <= count; ++i) {
        const Skill skill =
            all_skills[(static_cast<int>(play_.skill) + count + direction * i) % count];
        if (play_.level().skills[skill] > 0) return controls_[index_of(skill)].run_action();
    }
}

void Hud::update_tooltip() {
    const wick::App& app = play_.game.app;
    const wick::Pointer& pointer = app.input.pointer();
    const auto hovered = std::ranges::find_if(controls_, [&](const Control& control) {
        return (pointer.down || (pointer.hovering && app.input.device() == wick::Device::mouse)) &&
               control.box.contains(pointer.at) &&
               (control.menu == &main_menu_ || play_.is_paused());
    });
    const bool shows_skill_tooltip = skill_tooltip_age_ < skill_tooltip_duration;
    const Control* control = hovered != controls_.end() ? &*hovered
                             : shows_skill_tooltip      ? &controls_[index_of(play_.skill)]
                                                        : nullptr;
    if (std::exchange(tooltip_control_, control) != control)
        tooltip_age_ = shows_skill_tooltip ? hover_delay - 1 : 0;
    // A click dismisses the tooltip, so that the banner can show the button's effect.
    if (pointer.released && !shows_skill_tooltip) tooltip_age_ = INT_MIN;
    if (!control || ++tooltip_age_ < hover_delay) return tooltip_.clear();
    if (tooltip_age_ > hover_delay) return;

    const std::string& action = control->action;
    const std::string key = control->run_action ? app.input.prompt(action) : "",
                      prompt = key.empty() ? "" : "  [" + key + ']';
    if (action.starts_with("skill_")) {
        const std::string skill = action.substr(6);
        tooltip_ = app.texts("skill." + skill) + prompt + "  ·  " + app.texts("about." + skill);
    } else {
        tooltip_ = app.texts((control->run_action ? "action." : "tool.") + action) + prompt;
    }
}

bool Hud::has_widget_at(Vec2 position) const {
    return main_menu_.find_widget_at(position) >= 0 ||
           (play_.is_paused() && pause_tools_.find_widget_at(position) >= 0);
}

Rect Hud::get_widget_box(std::string_view action) const {
    const auto found = std::ranges::find(controls_, action, &Control::action);
    if (found == controls_.end()) throw wick::Error("the HUD has no " + wick::in_quotes(action));
    return found->box;
}

void Hud::draw(Canvas& canvas) const {
    draw_bar(canvas, play_.game.app.ui.theme);
    draw_counters(canvas);
    main_menu_.draw(canvas);
    canvas.faded(std::min(1 - tools_opacity_, (level_name_duration - age_) / 30.0F),
                 [&] { draw_level_name(canvas); });
    canvas.faded(tools_opacity_, [&] { pause_tools_.draw(canvas); });
}

void Hud::draw_level_name(Canvas& canvas) const {
    const ui::Theme& theme = play_.game.app.ui.theme;
    const std::string_view name = play_.game.app.texts.or_plain(play_.level().name);
    const wick::TextStyle style{.size = 11, .color = theme.text};
    const Rect box{32, 4, std::min(canvas.text_width(name, style) + 17, 280.0F), 21};
    draw_overlay_panel(canvas, theme, box);
    canvas.label(name, {box.x + 8, box.y, box.w - 16, box.h}, style);
}

} // namespace lumikins
