#include <wick/app/controls_scene.hpp>

#include <wick/core/formatted.hpp>

namespace wick {
namespace {

constexpr float row_height = 22, row_gap = 3, table_margin = 12, slot_width = 96;
constexpr float table_top = ui::Theme::dialog_header_height + 8; // the title and the device icons
constexpr int capture_duration = 5 * updates_per_second;

/// The game's actions come before the engine's.
std::vector<std::string> list_rebindable_actions(const App& app) {
    std::vector<std::string> actions;
    for (const Path& directory : {app.config.directory / "config", get_engine_directory()}) {
        if (!file_exists(directory / "input.yaml")) continue;
        for (const yaml::Node& entry : yaml::load(directory / "input.yaml")["actions"].entries()) {
            const std::string& action = entry.key();
            if (app.get_default_bindings().contains(action) && app.texts.has("action." + action) &&
                !std::ranges::contains(actions, action))
                actions.push_back(action);
        }
    }
    return actions;
}

/// Whether the engine handles `action` in every scene.
bool is_global_action(std::string_view action) {
    return action == "fullscreen" || action == "meter";
}

Formatted format_labels(const Input& input, std::string_view action, Device device) {
    Formatted text;
    for (const Control control : input.get_controls(action)) {
        if (control.device == device)
            text.add("{}{}", text.empty() ? "" : "  ·  ", input.get_label(control));
    }
    if (text.empty()) text.add("–");
    return text;
}

void draw_keyboard_icon(Canvas& canvas, Color body_color, Color key_color) {
    canvas.rect(Rect::around({0, 0}, {21, 10}), body_color, {.radius = 1.5F});
    for (const float y : {-2.6F, 0.3F}) {
        for (int key = 0; key < 6; ++key)
            canvas.rect(Rect::around({(key - 2.5F) * 2.9F, y}, Vec2(1.8F)), key_color);
    }
    canvas.rect(Rect::around({0, 2.9F}, {10.5F, 1.5F}), key_color);
}

void draw_gamepad_icon(Canvas& canvas, Color body_color, Color button_color) {
    canvas.rect(Rect::around({0, -1.2F}, {17, 7.6F}), body_color, {.radius = 3.5F});
    for (const float side : {-1.0F, 1.0F}) canvas.circle({6 * side, 1.6F}, 3.4F, body_color);
    for (const Vec2 bar_size : {Vec2(4.4F, 1.4F), Vec2(1.4F, 4.4F)})
        canvas.rect(Rect::around({-4.6F, -0.8F}, bar_size), button_color);
    for (const Vec2 button : {Vec2(3.4F, 0.2F), Vec2(5.8F, -1.8F)})
        canvas.circle(button, 1.1F, button_color);
}

} // namespace

ControlsScene::ControlsScene(App& app)
    : app_(app), menu_(app.ui),
      box_(Rect::around(Vec2(app.config.view) / 2.0F,
                        {std::min(app.config.view.x - 12, 428), app.config.view.y - 14})),
      actions_(list_rebindable_actions(app)) {
    const float table_height = box_.h - table_top - table_margin - row_gap;
    row_count_ = std::max(1, static_cast<int>(table_height / (row_height + row_gap)) - 1);
    if (const int unused_rows = row_count_ - static_cast<int>(actions_.size()); unused_rows > 0)
        box_ = Rect::around(box_.centre(), {box_.w, box_.h - unused_rows * (row_height + row_gap)});
    menu_.on_back = [&app] { app.scenes.pop(); };
    show_page(0);
}

void ControlsScene::update() {
    const std::optional<Control> control = app_.input.get_pressed_control();
    if (control || app_.input.pointer().pressed) message_.clear();
    if (capture_timeout_ == 0) return menu_.update();
    // Any key can be bound, so none can cancel the capture: a timeout or a click does.
    capture_timeout_ = app_.input.pointer().pressed ? 0 : capture_timeout_ - 1;
    if (!control) return;
    if (control->device == capture_slot_.device && !control->get_name().empty())
        rebind(capture_slot_, *control);
    capture_timeout_ = 0;
    app_.input.consume();
}

void ControlsScene::draw(Canvas& canvas) const {
    const ui::Theme& theme = app_.ui.theme;
    theme.draw_dialog(canvas, box_,
                      message_.empty() ? app_.texts("options.controls") : std::string_view());
    if (!message_.empty()) {
        canvas.label(message_, {box_.x + table_margin, box_.y + 4, box_.w - 2 * table_margin, 21},
                     {.size = theme.text_size, .color = theme.accent, .align = Align::centre});
    }
    for (const Device device : {Device::keyboard, Device::pad}) {
        const Vec2 position{get_column_x(device) + slot_width / 2, box_.y + table_top - 8};
        const auto draw_icon = device == Device::pad ? draw_gamepad_icon : draw_keyboard_icon;
        canvas.transformed({.offset = position},
                           [&] { draw_icon(canvas, theme.dim_text, theme.panel); });
    }
    menu_.draw(canvas);
}

int ControlsScene::get_page_count() const {
    return std::max(1, (static_cast<int>(actions_.size()) + row_count_ - 1) / row_count_);
}

float ControlsScene::get_column_x(Device device) const {
    return box_.right() - table_margin - slot_width -
           (device == Device::pad ? 0 : slot_width + row_gap);
}

void ControlsScene::show_page(int page) {
    const int page_count = get_page_count();
    page_ = (page + page_count) % page_count;
    menu_.clear();
    float top = box_.y + table_top;
    const int end_index = std::min<int>((page_ + 1) * row_count_, actions_.size());
    for (int i = page_ * row_count_; i < end_index; ++i) {
        for (const Device device : {Device::keyboard, Device::pad})
            add_slot({get_column_x(device), top, slot_width, row_height}, {actions_[i], device});
        top += row_height + row_gap;
    }

    const int button_count = page_count > 1 ? 3 : 2;
    const float y = box_.bottom() - table_margin - row_height,
                width = (box_.w - 2 * table_margin + row_gap) / button_count - row_gap;
    auto buttons = ui::Flow::across({box_.x + table_margin, y, width, row_height}, row_gap);
    if (page_count > 1) {
        const std::string page_text =
            std::to_string(page_ + 1) + " / " + std::to_string(page_count);
        menu_.choice(
            buttons.next(), "controls.page",
            [page_text]() -> std::string_view { return page_text; },
            [this](int direction) {
                show_page(page_ + direction);
                menu_.set_focus(menu_.size() - 3);
            });
    }
    menu_.button(buttons.next(), "controls.reset", [this] {
        app_.options.change([](Options& options) { options.bindings.clear(); });
    });
    menu_.button(buttons.next(), "menu.done", menu_.on_back);
}

void ControlsScene::add_slot(Rect box, const Slot& slot) {
    menu_.add(
        {.box = box,
         .draw = [this, slot](Canvas& canvas, Rect area,
                              const ui::State& state) { draw_slot(canvas, area, state, slot); },
         .press =
             [this, slot] {
                 capture_slot_ = slot;
                 capture_timeout_ = capture_duration;
             }});
}

void ControlsScene::draw_slot(Canvas& canvas, Rect box, const ui::State& state,
                              const Slot& slot) const {
    const ui::Theme& theme = app_.ui.theme;
    const TextStyle style{.size = theme.text_size * 0.85F,
                          .color = theme.get_text_color(state),
                          .align = Align::centre};
    if (slot.device == Device::keyboard) {
        canvas.label(app_.texts(Formatted("action.{}", slot.action)),
                     {box_.x + table_margin + 4, box.y, box.x - box_.x - table_margin - 8, box.h},
                     {.size = style.size, .color = theme.text});
    }
    theme.draw_widget_background(canvas, box, state);
    if (capture_timeout_ == 0 || capture_slot_.action != slot.action ||
        capture_slot_.device != slot.device) {
        return canvas.label(format_labels(app_.input, slot.action, slot.device), box.grown(-2),
                            style);
    }
    canvas.label(
        app_.texts(slot.device == Device::pad ? "controls.press_button" : "controls.press_key"),
        box.grown(-2), style);
    canvas.rect({box.x + 4, box.bottom() - 3, (box.w - 8) * capture_timeout_ / capture_duration, 1},
                theme.accent);
}

/// Whether `control` belongs to an action that cannot be rebound and would fire together with
/// `action`. Other unlisted actions, such as those of menus, are read by different scenes.
bool ControlsScene::is_reserved(Control control, std::string_view action) const {
    if (app_.checksum_version == 1) return false; // format 1 recordings predate this rule
    return std::ranges::any_of(app_.get_default_bindings(), [&](const auto& entry) {
        const auto& [other_action, controls] = entry;
        return (is_global_action(action) || is_global_action(other_action)) &&
               !std::ranges::contains(actions_, other_action) &&
               std::ranges::contains(controls, control);
    });
}

/// A listed action that had `control` receives the slot's previous control in exchange.
void ControlsScene::rebind(const Slot& slot, Control control) {
    const std::string_view label = app_.input.get_label(control);
    if (is_reserved(control, slot.action)) {
        message_ = app_.texts("controls.reserved", {{"control", label}});
        return;
    }
    Bindings bindings = apply_overrides(app_.get_default_bindings(), app_.options->bindings);
    std::vector<Control>& slot_controls = bindings[slot.action];
    const auto previous = std::ranges::find(slot_controls, slot.device, &Control::device);
    for (const std::string& action : actions_) {
        if (action == slot.action || std::erase(bindings[action], control) == 0) continue;
        const bool swaps = previous != slot_controls.end() && !is_reserved(*previous, action);
        if (swaps) bindings[action].push_back(*previous);
        if (!message_.empty()) message_ += ' ';
        message_ += app_.texts(swaps ? "controls.swapped" : "controls.unbound",
                               {{"action", app_.texts("action." + action)},
                                {"control", label},
                                {"replacement", swaps ? app_.input.get_label(*previous) : ""}});
    }
    std::erase_if(slot_controls, [&](Control bound) { return bound.device == slot.device; });
    slot_controls.push_back(control);
    app_.options.change([overrides = diff_bindings(app_.get_default_bindings(), bindings)](
                            Options& options) { options.bindings = overrides; });
}

} // namespace wick
