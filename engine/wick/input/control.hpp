#pragma once

#include <wick/io/yaml.hpp>

#include <array>
#include <compare>

namespace wick {

enum class Device { keyboard, pad, mouse, touch };

/// The family of a gamepad, which determines what is printed on its buttons.
enum class GamepadType { xbox, ps3, ps4, ps5, nintendo };
/// The name of each `GamepadType` in a recording.
inline constexpr std::array<std::string_view, 5> gamepad_type_names{"xbox", "ps3", "ps4", "ps5",
                                                                    "nintendo"};

/// A physical input: a key, a gamepad button, one direction of a gamepad axis, or a mouse button.
/// Keys are scancodes, named as on a US keyboard, so WASD has the same shape in every layout.
struct Control {
    Device device = Device::keyboard;
    int code = 0;

    static Control key(int scancode) { return {Device::keyboard, scancode}; }
    static Control pad_button(int button) { return {Device::pad, button}; }
    static Control pad_axis(int axis, bool positive);
    static Control mouse_button(int button) { return {Device::mouse, button}; }

    /// Throws an `Error` with the location of `source` if `device` has no control called `name`.
    static Control parse(Device device, std::string_view name, const yaml::Node& source);
    static Control read(Device device, const yaml::Node& name) {
        return parse(device, name.text(), name);
    }
    /// The name used in files, such as "Space", "a" or "leftx-". Empty if `code` is invalid.
    std::string get_name() const;
    /// The label on a US keyboard or a gamepad of that type. To show a control to the player, use
    /// `Input::get_label`, which knows the actual devices.
    std::string_view get_default_label(GamepadType gamepad_type = GamepadType::xbox) const;

    /// Whether this is a key that produces a character.
    bool is_character_key() const;
    bool is_letter_key() const;
    bool is_enter_key() const;
    bool is_alt_key() const;

    friend auto operator<=>(const Control&, const Control&) = default;
};

} // namespace wick
