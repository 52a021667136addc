#include <wick/input/control.hpp>

#include <wick/core/names.hpp>

#include <SDL_keyboard.h>

#include <algorithm>

namespace wick {
namespace {

struct GamepadControl {
    std::string_view name, xbox_label;
    std::string_view playstation_label{}, nintendo_label{}; // empty if the same as on Xbox
};

// In SDL's order: the buttons, then both directions of each axis. SDL reports Nintendo's face
// buttons by label, not by position.
constexpr std::array<GamepadControl, 33> gamepad_controls{{
    {"a", "A", "×"},
    {"b", "B", "○"},
    {"x", "X", "□"},
    {"y", "Y", "∆"},
    {"back", "Back", "Share", "−"},
    {"guide", "Guide", "PS", "Home"},
    {"start", "Start", "Options", "+"},
    {"leftstick", "L3"},
    {"rightstick", "R3"},
    {"leftshoulder", "LB", "L1", "L"},
    {"rightshoulder", "RB", "R1", "R"},
    {"dpup", "↑"},
    {"dpdown", "↓"},
    {"dpleft", "←"},
    {"dpright", "→"},
    {"misc1", "M", "Mute", "Capture"},
    {"paddle1", "P1"},
    {"paddle2", "P2"},
    {"paddle3", "P3"},
    {"paddle4", "P4"},
    {"touchpad", "TP"},
    {"leftx-", "L←"},
    {"leftx+", "L→"},
    {"lefty-", "L↑"},
    {"lefty+", "L↓"},
    {"rightx-", "R←"},
    {"rightx+", "R→"},
    {"righty-", "R↑"},
    {"righty+", "R↓"},
    {},
    {"lefttrigger", "LT", "L2", "ZL"},
    {},
    {"righttrigger", "RT", "R2", "ZR"},
}};
constexpr int first_axis_code = 21;

// Indexed by SDL's button number. The left button drives the pointer and cannot be bound.
constexpr std::array<std::string_view, 6> mouse_names{"", "", "middle", "right", "x1", "x2"},
    mouse_labels{"", "", "M3", "M2", "M4", "M5"};

// SDL 2 leaves the extra keys of ISO, Brazilian, Japanese and Korean keyboards unnamed. These are
// consecutive scancodes, starting at SDL_SCANCODE_INTERNATIONAL1.
constexpr std::array<std::string_view, 18> international_key_names{
    "International 1", "International 2", "International 3", "International 4", "International 5",
    "International 6", "International 7", "International 8", "International 9", "Language 1",
    "Language 2",      "Language 3",      "Language 4",      "Language 5",      "Language 6",
    "Language 7",      "Language 8",      "Language 9"};

int get_code_count(Device device) {
    return device == Device::keyboard ? std::size_t{SDL_NUM_SCANCODES}
           : device == Device::pad    ? gamepad_controls.size()
                                      : mouse_names.size();
}

std::string_view get_key_name(int scancode) {
    if (scancode == SDL_SCANCODE_NONUSBACKSLASH) return "NonUSBackslash";
    if (scancode >= SDL_SCANCODE_INTERNATIONAL1 && scancode <= SDL_SCANCODE_LANG9)
        return international_key_names[scancode - SDL_SCANCODE_INTERNATIONAL1];
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
}

std::string_view get_control_name(Control control) {
    if (control.code < 0 || control.code >= get_code_count(control.device)) return {};
    return control.device == Device::keyboard ? get_key_name(control.code)
           : control.device == Device::pad    ? gamepad_controls[control.code].name
                                              : mouse_names[control.code];
}

std::string_view get_gamepad_label(const GamepadControl& control, GamepadType type) {
    if (type == GamepadType::ps3 && control.name == "back") return "Select";
    if (type == GamepadType::ps3 && control.name == "start") return "Start";
    if (type == GamepadType::ps5 && control.name == "back") return "Create";
    const std::string_view label =
        type == GamepadType::nintendo ? control.nintendo_label : control.playstation_label;
    return type == GamepadType::xbox || label.empty() ? control.xbox_label : label;
}

bool is_key_in_range(Control control, SDL_Scancode first, SDL_Scancode last) {
    return control.device == Device::keyboard && control.code >= first && control.code <= last;
}

} // namespace

Control Control::pad_axis(int axis, bool positive) {
    return {Device::pad, first_axis_code + axis * 2 + (positive ? 1 : 0)};
}

Control Control::parse(Device device, std::string_view name, const yaml::Node& source) {
    std::vector<std::string_view> known_names;
    for (int candidate = 0; candidate < get_code_count(device); ++candidate) {
        const std::string_view candidate_name = get_control_name({device, candidate});
        if (candidate_name.empty()) continue;
        if (equals_ignoring_case(candidate_name, name)) return {device, candidate};
        known_names.push_back(candidate_name);
    }
    source.fail(describe_unknown_name(device == Device::keyboard ? "key"
                                      : device == Device::pad    ? "pad control"
                                                                 : "mouse button",
                                      name, known_names));
}

std::string Control::get_name() const {
    return std::string(get_control_name(*this));
}

std::string_view Control::get_default_label(GamepadType gamepad_type) const {
    const std::string_view control_name = get_control_name(*this);
    if (control_name.empty() || device == Device::keyboard) return control_name;
    return device == Device::pad ? get_gamepad_label(gamepad_controls[code], gamepad_type)
                                 : mouse_labels[code];
}

bool Control::is_character_key() const {
    return is_key_in_range(*this, SDL_SCANCODE_A, SDL_SCANCODE_0) ||
           is_key_in_range(*this, SDL_SCANCODE_SPACE, SDL_SCANCODE_SLASH) ||
           is_key_in_range(*this, SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PLUS) ||
           is_key_in_range(*this, SDL_SCANCODE_KP_1, SDL_SCANCODE_NONUSBACKSLASH) ||
           *this == key(SDL_SCANCODE_KP_EQUALS) || *this == key(SDL_SCANCODE_KP_COMMA) ||
           *this == key(SDL_SCANCODE_INTERNATIONAL1) || *this == key(SDL_SCANCODE_INTERNATIONAL3);
}

bool Control::is_letter_key() const {
    return is_key_in_range(*this, SDL_SCANCODE_A, SDL_SCANCODE_Z);
}

bool Control::is_enter_key() const {
    return *this == key(SDL_SCANCODE_RETURN) || *this == key(SDL_SCANCODE_KP_ENTER);
}

bool Control::is_alt_key() const {
    return *this == key(SDL_SCANCODE_LALT) || *this == key(SDL_SCANCODE_RALT);
}

} // namespace wick
