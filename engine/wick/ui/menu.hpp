#pragma once

#include <wick/audio/audio.hpp>
#include <wick/input/input.hpp>
#include <wick/text/texts.hpp>
#include <wick/ui/theme.hpp>

namespace wick::ui {

/// The services that widgets use.
struct Context {
    const Input& input;
    const Texts& texts;
    Audio& audio;
    Theme theme{};
};

/// An element of a menu. Pass one to `Menu::add` for a custom widget.
struct Widget {
    Rect box;
    std::function<void(Canvas&, Rect box, const State&)> draw{};
    std::function<void()> press{};             ///< on a click, a tap or `confirm`
    std::function<void(int direction)> step{}; ///< on `left` (-1) and `right` (1)
    std::function<void(Vec2 at)> drag{};       ///< in each update while a press on it is held
    std::function<bool()> enabled{};
    float highlight = 0; ///< animates from 0 to 1 when focused
};

/// Widgets that work with keyboard, gamepad, mouse and touch. Each `text` is a text key.
class Menu {
public:
    explicit Menu(Context& context) : context_(context) {}

    Widget& add(Widget widget);
    Widget& button(Rect box, std::string text, std::function<void()> press);
    /// A button with an image, whose origin must be its center.
    Widget& icon_button(Rect box, std::function<const Image&()> icon, std::function<void()> press);
    Widget& toggle(Rect box, std::string text, std::function<bool()> get_value,
                   std::function<void(bool)> set_value);
    /// An integer from 0 to `max_value`.
    Widget& slider(Rect box, std::string text, int max_value, std::function<int()> get_value,
                   std::function<void(int)> set_value);
    /// Cycles through values. `get_value_text` returns the localized text of the current one.
    Widget& choice(Rect box, std::string text, std::function<std::string_view()> get_value_text,
                   std::function<void(int direction)> step);

    /// Called on the action `back`.
    std::function<void()> on_back;

    void update();
    void draw(Canvas& canvas) const;

    /// The widget that was added last.
    Widget& get_last_widget() { return widgets_.back(); }
    void clear();
    int size() const { return static_cast<int>(widgets_.size()); }
    int get_focus() const { return focus_; }
    void set_focus(int index);
    /// The index of the topmost widget at `position`, or -1.
    int find_widget_at(Vec2 position) const;
    /// Ignores keyboard and gamepad, as a HUD must.
    bool pointer_only = false;

private:
    void handle_pointer();
    void handle_actions();
    void move_focus(Vec2 direction);
    void activate(const Widget& widget);
    void play_sound(const std::string& file);

    Context& context_;
    std::deque<Widget> widgets_;
    int focus_ = 0, held_index_ = -1;
};

/// Lays out a column or a row: each call of `next` returns the following box.
struct Flow {
    Rect box; ///< the next box
    Vec2 step;

    static Flow down(Rect first, float gap) { return {first, {0, first.h + gap}}; }
    static Flow across(Rect first, float gap) { return {first, {first.w + gap, 0}}; }
    Rect next() { return std::exchange(box, box.moved(step)); }
};

} // namespace wick::ui
