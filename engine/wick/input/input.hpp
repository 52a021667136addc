#pragma once

#include <wick/input/bindings.hpp>
#include <wick/input/pointer.hpp>

#include <deque>

namespace wick {

/// The input state, as named actions and one pointer. An unknown action throws `Error`.
class Input {
public:
    /// With `format_1_semantics`, events have the effect that they had when format 1 recordings
    /// were made: no key is filtered, and the wheel and a stationary mouse get no special handling.
    explicit Input(Int2 view_size, bool format_1_semantics = false);

    bool held(std::string_view action) const { return get_action(action).held; }
    /// Whether the action was pressed since the last update, however briefly.
    bool pressed(std::string_view action) const { return get_action(action).pressed; }
    bool released(std::string_view action) const { return get_action(action).released; }
    /// Key repeat: true when pressed, and again at intervals while held.
    bool repeated(std::string_view action) const;
    /// From 0 to 1. Only sticks and triggers give intermediate values.
    float value(std::string_view action) const { return get_action(action).value; }
    /// From -1 to 1.
    float axis(std::string_view negative, std::string_view positive) const {
        return value(positive) - value(negative);
    }

    const Pointer& pointer() const { return pointer_.state; }
    /// The most recently used device.
    Device device() const { return device_; }
    /// Whether `device()` is the mouse or a finger.
    bool by_pointer() const { return device_ == Device::mouse || device_ == Device::touch; }
    /// The text typed since the last update.
    const std::string& typed() const { return typed_; }
    /// The text that an input method (IME) is composing and has not committed yet.
    const std::string& get_composition() const { return composition_; }
    /// The path of the file dropped on the window since the last update, or an empty string.
    const std::string& dropped() const { return dropped_; }
    /// Whether focus was lost, or the gamepad in use was disconnected, since the last update.
    bool interrupted() const { return interrupted_; }
    /// The control pressed since the last update, whether or not it is bound.
    std::optional<Control> get_pressed_control() const { return pressed_control_; }

    const std::vector<Control>& get_controls(std::string_view action) const {
        return get_action(action).controls;
    }
    /// The label of the action's first control on the device in use, or an empty string.
    std::string prompt(std::string_view action) const;
    /// What is printed on `control` in the player's keyboard layout, or on the gamepad in use.
    std::string_view get_label(Control control) const;

    void set_bindings(const Bindings& bindings);
    void queue_event(const Event& event);
    /// Processes queued events, up to the second press. While `text_input_active`, character keys
    /// trigger no action.
    void update(bool text_input_active = false);
    /// Clears this update's edges and gestures, so that a new scene does not react to them.
    void consume();

private:
    struct Action {
        std::vector<Control> controls;
        float value = 0;
        bool held = false, pressed = false, released = false;
        int held_update_count = 0;
    };

    const Action& get_action(std::string_view action) const;
    void clear_edges();
    bool must_defer(const Event& event) const;
    bool is_press(const event::ControlChange& change) const;
    bool is_fullscreen_shortcut(Control control) const;
    bool is_used_by_text_input(Control control) const;
    void handle_event(const event::ControlChange& change);
    void handle_event(const event::PointerChange& point);
    void handle_event(const event::Wheel& wheel);
    void handle_event(const event::Typed& typed);
    void handle_event(const event::Composition& composition);
    void handle_event(const event::Dropped& dropped);
    void handle_event(const event::KeyboardLayout& layout);
    void handle_event(const event::Plugged& plugged);
    void handle_event(const event::Unplugged& unplugged);
    void handle_event(const event::FocusLost& event);
    void handle_event(const event::MouseLeft& event);
    static void handle_event(const event::JobEnded& /*event*/) {}
    float get_max_value(const std::vector<Control>& controls) const;
    void update_actions();

    NameMap<Action> actions_;
    std::vector<event::ControlChange> active_controls_; // those with a nonzero value
    std::deque<Event> pending_events_;
    PointerTracker pointer_;
    Device device_ = Device::mouse;
    std::string typed_, composition_, dropped_;
    std::optional<Control> pressed_control_;
    std::map<Control, std::string> key_labels_;
    std::map<int, GamepadType> gamepad_types_; // by id
    GamepadType current_gamepad_type_ = GamepadType::xbox;
    bool interrupted_ = false, text_input_active_ = false;
    bool format_1_semantics_;
};

} // namespace wick
