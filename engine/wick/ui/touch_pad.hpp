#pragma once

#include <wick/input/input.hpp>
#include <wick/ui/theme.hpp>

namespace wick::ui {

/// An on-screen gamepad: a D-pad for `up`, `down`, `left` and `right`, a button for `pause`, and
/// optional further buttons. It is visible only while touch is in use. A finger on it triggers
/// actions, and does not move the pointer.
class TouchPad {
public:
    explicit TouchPad(Int2 view_size) : view_(view_size) {}

    /// Shows it for this update, with a button for each action in `buttons`.
    void show(std::initializer_list<std::string_view> buttons = {});
    /// Shows only the `pause` button, for a game that handles touch itself.
    void show_pause();
    bool visible() const { return requested_ && touch_in_use_; }
    /// The center of the button for `action`.
    Vec2 place_of(std::string_view action) const;

    /// Forwards `event` to `input`, converting touches of the buttons to control changes.
    void route(const Event& event, Input& input);
    void begin_update() { requested_ = false; }
    void draw(Canvas& canvas, const Theme& theme, const Input& input) const;

private:
    struct Finger {
        bool on_dpad;
        std::vector<Control> held{};
    };

    float get_unit_size() const { return std::min(view_.x, view_.y) / 18; }
    Vec2 get_dpad_center() const { return {3 * get_unit_size(), view_.y - 3.6F * get_unit_size()}; }
    bool is_on_dpad(Vec2 at) const;
    std::vector<std::string_view> get_actions_at(Vec2 at, bool on_dpad) const;
    bool handle_touch(const event::PointerChange& point, Input& input);

    Vec2 view_;
    std::vector<std::string> buttons_;
    std::map<int, Finger> fingers_;
    bool requested_ = false, has_dpad_ = false, touch_in_use_ = false;
};

} // namespace wick::ui
