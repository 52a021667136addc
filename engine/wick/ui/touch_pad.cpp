#include <wick/ui/touch_pad.hpp>

#include <glm/geometric.hpp>

#include <array>

namespace wick::ui {
namespace {

constexpr std::array<std::pair<std::string_view, Vec2>, 4> dpad_directions{
    {{"up", {0, -1}}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}};
constexpr int virtual_gamepad_id = 1 << 30; // distinct from every SDL joystick id

/// The control that simulates `action`: its first gamepad control, otherwise its first of any
/// device.
std::optional<Control> find_control(const Input& input, std::string_view action) {
    const std::vector<Control>& controls = input.get_controls(action);
    if (controls.empty()) return {};
    const auto entry = std::ranges::find(controls, Device::pad, &Control::device);
    return entry == controls.end() ? controls.front() : *entry;
}

} // namespace

void TouchPad::show(std::initializer_list<std::string_view> buttons) {
    show_pause();
    has_dpad_ = true;
    buttons_.insert(buttons_.end(), buttons.begin(), buttons.end());
}

void TouchPad::show_pause() {
    requested_ = true;
    has_dpad_ = false;
    buttons_.assign(1, "pause");
}

Vec2 TouchPad::place_of(std::string_view action) const {
    for (const auto& [name, direction] : dpad_directions) {
        if (name == action) return get_dpad_center() + direction * 1.7F * get_unit_size();
    }
    const auto index = std::ranges::find(buttons_, action) - buttons_.begin();
    if (index == std::ssize(buttons_))
        throw Error(in_quotes(action) + " is not an action of the on-screen gamepad");
    if (index == 0) return {view_.x - 1.5F * get_unit_size(), 1.5F * get_unit_size()};
    // Two columns, starting at the bottom right corner.
    const auto column = (index - 1) % 2, row = (index - 1) / 2;
    return view_ - Vec2(1.7F + 2.6F * column, 3.4F - 1.2F * column + 2.8F * row) * get_unit_size();
}

bool TouchPad::is_on_dpad(Vec2 at) const {
    return has_dpad_ && glm::distance(at, get_dpad_center()) < 3.2F * get_unit_size();
}

std::vector<std::string_view> TouchPad::get_actions_at(Vec2 at, bool on_dpad) const {
    std::vector<std::string_view> actions;
    if (on_dpad) {
        // Two directions are pressed together only near the diagonal between them.
        const float min_projection =
            std::max(0.6F * glm::distance(at, get_dpad_center()), 0.4F * get_unit_size());
        for (const auto& [action, direction] : dpad_directions) {
            if (glm::dot(at - get_dpad_center(), direction) > min_projection)
                actions.push_back(action);
        }
    } else {
        for (const std::string& action : buttons_) {
            if (glm::distance(at, place_of(action)) < 1.4F * get_unit_size())
                actions.emplace_back(action);
        }
    }
    return actions;
}

void TouchPad::route(const Event& event, Input& input) {
    if (const auto* point = std::get_if<event::PointerChange>(&event)) {
        const bool finger = point->finger != event::PointerChange::mouse;
        if (finger && handle_touch(*point, input)) return;
        if (point->phase == event::PointerChange::down) touch_in_use_ = finger;
    } else if (const auto* change = std::get_if<event::ControlChange>(&event)) {
        if (change->value > 0.5F) touch_in_use_ = false;
    } else if (std::holds_alternative<event::FocusLost>(event)) {
        fingers_.clear();
    }
    input.queue_event(event);
}

/// Returns whether the finger is captured: it is from touching a control until it is lifted.
bool TouchPad::handle_touch(const event::PointerChange& point, Input& input) {
    if (point.phase == event::PointerChange::down && visible() &&
        (is_on_dpad(point.at) || !get_actions_at(point.at, false).empty())) {
        fingers_.try_emplace(point.finger, Finger{is_on_dpad(point.at)});
    }
    const auto entry = fingers_.find(point.finger);
    if (entry == fingers_.end()) return false;

    std::vector<Control> held;
    if (point.phase != event::PointerChange::up && visible()) {
        for (const std::string_view action : get_actions_at(point.at, entry->second.on_dpad)) {
            if (const auto control = find_control(input, action)) held.push_back(*control);
        }
    }
    const std::vector<Control> previously_held = std::exchange(entry->second.held, held);
    for (const Control control : previously_held) {
        if (!std::ranges::contains(held, control))
            input.queue_event(event::ControlChange{control, 0, virtual_gamepad_id});
    }
    for (const Control control : held) {
        if (!std::ranges::contains(previously_held, control))
            input.queue_event(event::ControlChange{control, 1, virtual_gamepad_id});
    }
    if (point.phase == event::PointerChange::up) fingers_.erase(entry);
    return true;
}

void TouchPad::draw(Canvas& canvas, const Theme& theme, const Input& input) const {
    if (!visible()) return;
    const float size = get_unit_size();
    const auto draw_button = [&](std::string_view action, float radius) {
        const bool held = input.held(action);
        canvas.circle(place_of(action), radius,
                      (held ? theme.accent : theme.widget_color).faded(0.6F));
        canvas.circle(place_of(action), radius, theme.text.faded(0.35F), {.outline = size / 18});
        return place_of(action);
    };
    const Color symbol_color = theme.text.faded(0.85F);
    for (const auto& [action, direction] :
         std::span(dpad_directions).first(has_dpad_ ? dpad_directions.size() : 0)) {
        const Vec2 at = draw_button(action, 1.05F * size), forward = direction * size * 0.42F;
        const Vec2 sideways{forward.y, forward.x}, base = at - forward * 0.6F;
        canvas.polygon(std::array{at + forward, base + sideways, base - sideways}, symbol_color);
    }
    const Vec2 pause = draw_button("pause", 0.9F * size);
    for (const float side : {-0.2F, 0.2F}) {
        canvas.rect(Rect::around(pause + Vec2(side * size, 0), Vec2(0.2F, 0.7F) * size),
                    symbol_color);
    }
    for (const std::string& action : std::span(buttons_).subspan(1)) {
        const auto control = find_control(input, action);
        canvas.label(control ? input.get_label(*control) : "",
                     Rect::around(draw_button(action, 1.2F * size), Vec2(2 * size)),
                     {.size = 0.8F * size, .color = symbol_color, .align = Align::centre});
    }
}

} // namespace wick::ui
