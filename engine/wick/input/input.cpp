#include <wick/input/input.hpp>

namespace wick {
namespace {

constexpr int repeat_delay = 24, repeat_interval = 5; // in updates
// Hysteresis, so that a stick near the threshold does not press repeatedly.
constexpr float press_threshold = 0.5F, hold_threshold = 0.3F;

bool is_same_control(const event::ControlChange& a, const event::ControlChange& b) {
    return a.control == b.control && a.pad == b.pad;
}

} // namespace

bool Input::repeated(std::string_view action) const {
    const Action& state = get_action(action);
    return state.pressed || (state.held_update_count >= repeat_delay &&
                             (state.held_update_count - repeat_delay) % repeat_interval == 0);
}

std::string Input::prompt(std::string_view action) const {
    const Device prompt_device = device_ == Device::mouse ? Device::keyboard : device_;
    const std::vector<Control>& bound_controls = get_controls(action);
    const auto control = std::ranges::find(bound_controls, prompt_device, &Control::device);
    return control == bound_controls.end() ? "" : std::string(get_label(*control));
}

std::string_view Input::get_label(Control control) const {
    const auto entry = key_labels_.find(control);
    return entry == key_labels_.end() ? control.get_default_label(current_gamepad_type_)
                                      : entry->second;
}

void Input::set_bindings(const Bindings& bindings) {
    for (const auto& [name, controls] : bindings) {
        Action& action = actions_[name];
        if (std::exchange(action.controls, controls) == controls) continue;
        // A control that has just been bound is still down, and must not count as a press.
        action.value = get_max_value(controls);
        action.held = action.value >= hold_threshold;
    }
}

Input::Input(Int2 view_size, bool format_1_semantics)
    : pointer_(view_size), format_1_semantics_(format_1_semantics) {}

void Input::queue_event(const Event& event) {
    pending_events_.push_back(event);
}

void Input::update(bool text_input_active) {
    clear_edges();
    pointer_.begin_update();
    text_input_active_ = text_input_active;
    for (auto& [name, action] : actions_)
        action.held_update_count = action.held ? action.held_update_count + 1 : 0;
    while (!pending_events_.empty() && !must_defer(pending_events_.front())) {
        std::visit([this](const auto& event) { this->handle_event(event); },
                   pending_events_.front());
        pending_events_.pop_front();
    }
    if (!text_input_active) composition_.clear();
}

void Input::consume() {
    clear_edges();
    pointer_.cancel();
    pointer_.state.moved_in_scene = format_1_semantics_;
}

const Input::Action& Input::get_action(std::string_view action) const {
    const auto entry = actions_.find(action);
    if (entry == actions_.end())
        throw Error(describe_unknown_name("action", action, get_names(actions_)));
    return entry->second;
}

void Input::clear_edges() {
    for (auto& [name, action] : actions_) action.pressed = action.released = false;
    typed_.clear();
    dropped_.clear();
    interrupted_ = false;
    pressed_control_.reset();
}

bool Input::must_defer(const Event& event) const {
    // A scene must see a press or release at its own position, not at the pointer's next one.
    if (pointer().pressed || pointer().released) return true;
    if (std::holds_alternative<event::Dropped>(event)) return !dropped_.empty();
    // One press per update, so that a scene sees "down, confirm" in that order and loses neither.
    if (!pressed_control_) return false;
    if (const auto* point = std::get_if<event::PointerChange>(&event))
        return point->phase != event::PointerChange::move;
    const auto* change = std::get_if<event::ControlChange>(&event);
    return change && is_press(*change);
}

bool Input::is_press(const event::ControlChange& change) const {
    return change.value >= press_threshold &&
           std::ranges::none_of(active_controls_, [&](const event::ControlChange& active) {
               return is_same_control(active, change) && active.value >= press_threshold;
           });
}

bool Input::is_fullscreen_shortcut(Control control) const {
    return control.is_enter_key() && std::ranges::any_of(active_controls_, &Control::is_alt_key,
                                                         &event::ControlChange::control);
}

bool Input::is_used_by_text_input(Control control) const {
    // During a composition, Enter, Escape, Backspace and the arrows also belong to the IME.
    return text_input_active_ && control.device == Device::keyboard &&
           (control.is_character_key() || !composition_.empty());
}

void Input::handle_event(const event::ControlChange& change) {
    if (change.value > 0) {
        device_ = change.control.device;
        if (device_ == Device::pad) current_gamepad_type_ = gamepad_types_[change.pad];
    }
    if (is_press(change)) {
        pressed_control_ = change.control;
        if (!format_1_semantics_ && is_fullscreen_shortcut(change.control)) {
            actions_["fullscreen"].pressed = true;
            return;
        }
        if (!format_1_semantics_ && is_used_by_text_input(change.control)) return;
    }
    std::erase_if(active_controls_, [&](const event::ControlChange& active) {
        return is_same_control(active, change);
    });
    if (change.value > 0) active_controls_.push_back(change);
    update_actions();
}

void Input::handle_event(const event::PointerChange& point) {
    pointer_.handle_event(point);
    if (!pointer().moved && !pointer().pressed) return;
    pointer_.state.moved_in_scene = true;
    device_ = pointer().touch ? Device::touch : Device::mouse;
}

void Input::handle_event(const event::Wheel& wheel) {
    pointer_.handle_event(wheel);
    if (!format_1_semantics_) return;
    for (const int i : {0, 1}) {
        const float notches = pointer().wheel[i];
        pointer_.state.wheel_steps[i] = (notches > 0.5F) - (notches < -0.5F);
    }
}

void Input::handle_event(const event::Typed& typed) {
    typed_ += typed.text;
    composition_.clear();
}

void Input::handle_event(const event::Composition& composition) {
    composition_ = composition.text;
}

void Input::handle_event(const event::Dropped& dropped) {
    dropped_ = dropped.path;
}

void Input::handle_event(const event::KeyboardLayout& layout) {
    key_labels_ = layout.labels;
}

void Input::handle_event(const event::Plugged& plugged) {
    gamepad_types_[plugged.pad] = plugged.type;
    if (device_ != Device::pad) current_gamepad_type_ = plugged.type;
}

void Input::handle_event(const event::Unplugged& unplugged) {
    std::erase_if(active_controls_, [&](const event::ControlChange& active) {
        return active.control.device == Device::pad && active.pad == unplugged.pad;
    });
    gamepad_types_.erase(unplugged.pad);
    interrupted_ |= device_ == Device::pad;
    update_actions();
}

void Input::handle_event(const event::FocusLost& /*event*/) {
    active_controls_.clear();
    composition_.clear();
    pointer_.cancel();
    pointer_.state.hovering = false;
    interrupted_ = true;
    update_actions();
}

void Input::handle_event(const event::MouseLeft& /*event*/) {
    pointer_.state.hovering = false;
}

float Input::get_max_value(const std::vector<Control>& controls) const {
    float max_value = 0;
    for (const event::ControlChange& active : active_controls_) {
        if (std::ranges::contains(controls, active.control))
            max_value = std::max(max_value, active.value);
    }
    return max_value;
}

void Input::update_actions() {
    for (auto& [name, action] : actions_) {
        action.value = get_max_value(action.controls);
        const bool held = action.value >= (action.held ? hold_threshold : press_threshold);
        action.pressed |= held && !action.held;
        action.released |= action.held && !held;
        action.held = held;
        if (!held) action.held_update_count = 0;
    }
}

} // namespace wick
