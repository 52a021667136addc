#pragma once

#include <wick/core/geometry.hpp>
#include <wick/input/control.hpp>

#include <map>
#include <variant>

/// Every external input of a game, whether it comes from a window, a recording or a test.
/// Positions are in view units.
namespace wick::event {

/// The value of a key, button, stick or trigger changed. `value` is from 0 to 1.
struct ControlChange {
    Control control;
    float value = 1;
    int pad = 0; ///< the gamepad's id
};

/// The mouse or a finger moved, or the left mouse button or a finger went down or up.
struct PointerChange {
    enum Phase { move, down, up };
    static constexpr int mouse = -1;

    Vec2 at;
    Phase phase = move;
    int finger = mouse;
};

/// Scrolling in notches, possibly fractional: y is positive away from the player, x to the right.
struct Wheel {
    Vec2 notches;
};

/// Text was typed, pasted, or committed by an input method (IME).
struct Typed {
    std::string text;
};

/// The IME's uncommitted text changed. Empty `text` ends the composition.
struct Composition {
    std::string text;
};

/// A file was dropped on the window.
struct Dropped {
    std::string path;
};

/// The keyboard layout changed. `labels` has the keys that differ from the US layout.
struct KeyboardLayout {
    std::map<Control, std::string> labels;
};

/// A gamepad was connected.
struct Plugged {
    int pad;
    GamepadType type;
};

/// A gamepad was disconnected.
struct Unplugged {
    int pad;
};

struct FocusLost {};

/// The mouse left the window.
struct MouseLeft {};

/// A background job's result is available.
struct JobEnded {
    int job;
};

} // namespace wick::event

namespace wick {

using Event =
    std::variant<event::ControlChange, event::PointerChange, event::Wheel, event::Typed,
                 event::Composition, event::Dropped, event::KeyboardLayout, event::Plugged,
                 event::Unplugged, event::FocusLost, event::MouseLeft, event::JobEnded>;

} // namespace wick
