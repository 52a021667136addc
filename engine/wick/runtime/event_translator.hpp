#pragma once

#include <wick/input/event.hpp>

union SDL_Event;

namespace wick {

/// Converts SDL's events to the engine's, and opens gamepads as they are connected.
class EventTranslator {
public:
    /// `window` is in window units and `pixels` in pixels; they differ on a HiDPI display.
    struct Sizes {
        Int2 view, window, pixels;
    };

    EventTranslator();
    ~EventTranslator();
    EventTranslator(const EventTranslator&) = delete;
    EventTranslator& operator=(const EventTranslator&) = delete;

    /// Appends the engine's events for `event` to `events`, and frees any text that `event` owns.
    void translate(const SDL_Event& event, const Sizes& sizes, std::vector<Event>& events);
    /// Appends a `KeyboardLayout` event if the layout differs from the last one reported.
    void detect_keyboard_layout(std::vector<Event>& events);

private:
    void translate_gamepad_event(const SDL_Event& event, std::vector<Event>& events);

    std::map<std::pair<int, Control>, float> axis_values_; // by gamepad id and axis direction
    std::map<Control, std::string> key_labels_;
    Vec2 wheel_rounding_error_{0, 0};
};

/// Converts `area` from view units to window units.
IntRect to_window_area(Rect area, const EventTranslator::Sizes& sizes);

} // namespace wick
