#include <wick/runtime/event_translator.hpp>

#include <wick/gfx/canvas.hpp>
#include <wick/platform/clipboard.hpp>
#include <wick/platform/keyboard.hpp>

#include <SDL.h>
#include <utf8.h>

#include <cmath>

namespace wick {
namespace {

using event::PointerChange;

constexpr float axis_dead_zone = 8000, axis_saturation = 31000;
constexpr std::size_t max_paste_size = 4096;

/// Rounds to a multiple of 1 / `steps`, which a recording stores exactly and in few digits.
float quantize(float value, float steps) {
    return std::round(value * steps) / steps;
}

/// `normalized` runs from 0 to 1 across the window.
Vec2 to_view_position(Vec2 normalized, const EventTranslator::Sizes& sizes) {
    const Vec2 position = screen_to_view(normalized * Vec2(sizes.pixels), sizes.view, sizes.pixels);
    return {quantize(position.x, 16), quantize(position.y, 16)};
}

PointerChange make_mouse_event(int x, int y, PointerChange::Phase phase,
                               const EventTranslator::Sizes& sizes) {
    return {to_view_position((Vec2(x, y) + 0.5F) / Vec2(sizes.window), sizes), phase};
}

/// Coalesces consecutive moves: a fast mouse sends a thousand per second, which would take a
/// recording past the reader's limits within minutes.
void append_point(const PointerChange& point, std::vector<Event>& events) {
    const PointerChange* last =
        events.empty() ? nullptr : std::get_if<PointerChange>(&events.back());
    if (last && last->phase == PointerChange::move && point.phase == PointerChange::move &&
        last->finger == point.finger) {
        events.pop_back();
    }
    events.emplace_back(point);
}

/// Unnamed controls are skipped, because a recording could not store them.
void append_change(const event::ControlChange& change, std::vector<Event>& events) {
    if (!change.control.get_name().empty()) events.emplace_back(change);
}

void translate_key(const SDL_KeyboardEvent& key, std::vector<Event>& events) {
    if (key.repeat) return;
    append_change({Control::key(key.keysym.scancode), static_cast<float>(key.state)}, events);
    // A non-Latin layout has no V, so its key at that position counts.
    const bool is_v =
        key.keysym.sym > 127 ? key.keysym.scancode == SDL_SCANCODE_V : key.keysym.sym == SDLK_v;
    if (key.state && is_v && (key.keysym.mod & KMOD_CTRL) && SDL_IsTextInputActive()) {
        const std::string text = get_clipboard_text().substr(0, max_paste_size);
        events.emplace_back(
            event::Typed{{text.begin(), utf8::find_invalid(text.begin(), text.end())}});
    }
}

void translate_mouse_button(const SDL_MouseButtonEvent& button, const EventTranslator::Sizes& sizes,
                            std::vector<Event>& events) {
    if (button.which == SDL_TOUCH_MOUSEID) return;
    if (button.button == SDL_BUTTON_LEFT) {
        events.emplace_back(make_mouse_event(
            button.x, button.y, button.state ? PointerChange::down : PointerChange::up, sizes));
    } else {
        append_change({Control::mouse_button(button.button), static_cast<float>(button.state)},
                      events);
    }
}

void translate_finger(const SDL_TouchFingerEvent& finger, const EventTranslator::Sizes& sizes,
                      std::vector<Event>& events) {
    // A touchpad also reports fingers, but it moves the mouse.
    if (finger.touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    const auto phase = finger.type == SDL_FINGERDOWN ? PointerChange::down
                       : finger.type == SDL_FINGERUP ? PointerChange::up
                                                     : PointerChange::move;
    append_point({to_view_position({finger.x, finger.y}, sizes), phase,
                  static_cast<int>(finger.fingerId & 0xffffff)},
                 events);
}

GamepadType get_gamepad_type(SDL_GameController* gamepad) {
    switch (SDL_GameControllerGetType(gamepad)) {
    case SDL_CONTROLLER_TYPE_PS3: return GamepadType::ps3;
    case SDL_CONTROLLER_TYPE_PS4: return GamepadType::ps4;
    case SDL_CONTROLLER_TYPE_PS5: return GamepadType::ps5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return GamepadType::nintendo;
    default: return GamepadType::xbox;
    }
}

} // namespace

EventTranslator::EventTranslator() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

EventTranslator::~EventTranslator() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void EventTranslator::translate(const SDL_Event& event, const Sizes& sizes,
                                std::vector<Event>& events) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(event.key, events); break;
    case SDL_KEYMAPCHANGED: detect_keyboard_layout(events); break;
    case SDL_MOUSEMOTION:
        if (event.motion.which == SDL_TOUCH_MOUSEID) break;
        append_point(make_mouse_event(event.motion.x, event.motion.y, PointerChange::move, sizes),
                     events);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: translate_mouse_button(event.button, sizes, events); break;
    case SDL_MOUSEWHEEL: {
        const Vec2 exact = wheel_rounding_error_ + Vec2(event.wheel.preciseX, event.wheel.preciseY);
        const Vec2 notches{quantize(exact.x, 64), quantize(exact.y, 64)};
        wheel_rounding_error_ = exact - notches;
        events.emplace_back(event::Wheel{notches});
        break;
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: translate_finger(event.tfinger, sizes, events); break;
    case SDL_TEXTINPUT: events.emplace_back(event::Typed{event.text.text}); break;
    case SDL_TEXTEDITING: events.emplace_back(event::Composition{event.edit.text}); break;
    case SDL_TEXTEDITING_EXT:
        events.emplace_back(event::Composition{event.editExt.text});
        SDL_free(event.editExt.text);
        break;
    case SDL_DROPFILE:
        events.emplace_back(event::Dropped{event.drop.file});
        SDL_free(event.drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            events.emplace_back(event::FocusLost{});
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) events.emplace_back(event::MouseLeft{});
        break;
    default: translate_gamepad_event(event, events);
    }
}

void EventTranslator::detect_keyboard_layout(std::vector<Event>& events) {
    const std::map<int, std::string> dead_key_labels = get_dead_key_labels();
    std::map<Control, std::string> labels;
    for (int scancode = 0; scancode < SDL_NUM_SCANCODES; ++scancode) {
        const Control key = Control::key(scancode);
        // Players know the digit keys by their digits, even on AZERTY, where those need Shift.
        if (key.get_name().empty() || (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0))
            continue;
        const auto dead_key = dead_key_labels.find(scancode);
        const std::string label =
            dead_key != dead_key_labels.end()
                ? dead_key->second
                : SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)));
        if (!label.empty() && label != key.get_default_label()) labels[key] = label;
    }
    if (std::exchange(key_labels_, labels) != labels)
        events.emplace_back(event::KeyboardLayout{labels});
}

void EventTranslator::translate_gamepad_event(const SDL_Event& event, std::vector<Event>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: // `which` is a device index here, and an id in other events
        if (SDL_GameController* gamepad = SDL_GameControllerOpen(event.cdevice.which)) {
            events.emplace_back(event::Plugged{SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                                               get_gamepad_type(gamepad)});
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        events.emplace_back(event::Unplugged{event.cdevice.which});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        append_change({Control::pad_button(event.cbutton.button),
                       static_cast<float>(event.cbutton.state), event.cbutton.which},
                      events);
        break;
    case SDL_CONTROLLERAXISMOTION:
        for (const bool positive : {false, true}) {
            const Control control = Control::pad_axis(event.caxis.axis, positive);
            const float deflection = positive ? event.caxis.value : -event.caxis.value;
            const float value = quantize(
                std::clamp((deflection - axis_dead_zone) / (axis_saturation - axis_dead_zone), 0.0F,
                           1.0F),
                32);
            if (std::exchange(axis_values_[{event.caxis.which, control}], value) != value)
                append_change({control, value, event.caxis.which}, events);
        }
        break;
    default: break;
    }
}

IntRect to_window_area(Rect area, const EventTranslator::Sizes& sizes) {
    const IntRect viewport = fit_view(sizes.view, sizes.window);
    const Vec2 scale = Vec2(viewport.size()) / Vec2(sizes.view);
    return IntRect::at(viewport.corner() + Int2(area.corner() * scale), Int2(area.size() * scale));
}

} // namespace wick
