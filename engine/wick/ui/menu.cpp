// Focus and input handling. The built-in widgets are in widgets.cpp.
#include <wick/ui/menu.hpp>

#include <cmath>

namespace wick::ui {
namespace {

bool is_enabled(const Widget& widget) {
    return !widget.enabled || widget.enabled();
}

} // namespace

Widget& Menu::add(Widget widget) {
    return widgets_.emplace_back(std::move(widget));
}

void Menu::clear() {
    widgets_.clear();
    focus_ = 0;
    held_index_ = -1;
}

void Menu::set_focus(int index) {
    focus_ = std::clamp(index, 0, std::max(size() - 1, 0));
}

int Menu::find_widget_at(Vec2 position) const {
    for (int i = size() - 1; i >= 0; --i) {
        if (widgets_[i].box.contains(position)) return i;
    }
    return -1;
}

void Menu::update() {
    const Pointer& pointer = context_.input.pointer();
    const int hovered_index = pointer.hovering ? find_widget_at(pointer.at) : -1;
    const int highlighted_index = held_index_ >= 0 ? held_index_
                                  : pointer_only   ? hovered_index
                                                   : focus_;
    for (int i = 0; i < size(); ++i) {
        widgets_[i].highlight = std::clamp(
            widgets_[i].highlight + (i == highlighted_index ? 0.25F : -0.15F), 0.0F, 1.0F);
    }
    // A callback may rebuild the menu, so each handler invokes its callback last.
    handle_pointer();
    if (!pointer_only && !pointer.released) handle_actions();
}

void Menu::draw(Canvas& canvas) const {
    for (int i = 0; i < size(); ++i) {
        const Widget& widget = widgets_[i];
        if (widget.draw)
            widget.draw(canvas, widget.box,
                        {ease(widget.highlight), i == held_index_, is_enabled(widget)});
    }
}

void Menu::handle_pointer() {
    const Pointer& pointer = context_.input.pointer();
    const int index_at_pointer = find_widget_at(pointer.at);
    if (pointer.pressed) held_index_ = index_at_pointer;
    if (index_at_pointer >= 0 && index_at_pointer != focus_ &&
        (pointer.pressed || (pointer.moved && !pointer.down))) {
        focus_ = index_at_pointer;
        if (!pointer.pressed && !pointer_only) play_sound(context_.theme.move_sound);
    }
    const int held_index = pointer.down ? held_index_ : std::exchange(held_index_, -1);
    if (held_index < 0 || !is_enabled(widgets_[held_index])) return;
    const Widget& widget = widgets_[held_index];
    if (widget.drag) {
        if (pointer.down) widget.drag(pointer.at);
    } else if (pointer.released && index_at_pointer == held_index) {
        activate(widget);
    }
}

void Menu::handle_actions() {
    const Input& input = context_.input;
    if (input.pressed("back") && on_back) {
        play_sound(context_.theme.back_sound);
        return std::function(on_back)();
    }
    if (widgets_.empty()) return;
    const Widget& widget = widgets_[focus_];
    const Vec2 direction{input.repeated("right") - input.repeated("left"),
                         input.repeated("down") - input.repeated("up")};
    if (direction.y != 0) return move_focus({0, direction.y});
    if (direction.x != 0 && !(widget.step && is_enabled(widget))) return move_focus(direction);
    if (direction.x != 0) {
        play_sound(context_.theme.move_sound);
        return std::function(widget.step)(static_cast<int>(direction.x));
    }
    if (input.pressed("confirm") && is_enabled(widget)) activate(widget);
}

/// Focuses the nearest widget in `direction`, preferring aligned ones, and wraps around at the end.
void Menu::move_focus(Vec2 direction) {
    const Rect from = widgets_[focus_].box;
    int best_index = focus_;
    float best_cost = INFINITY;
    for (int i = 0; i < size(); ++i) {
        const Rect to = widgets_[i].box, overlap = from.overlap(to);
        const Vec2 offset = to.centre() - from.centre();
        const bool horizontal = direction.x != 0;
        if ((horizontal ? overlap.w : overlap.h) > 0) continue; // in the same row or column
        const float distance_ahead = horizontal ? offset.x * direction.x : offset.y * direction.y;
        const float lateral_gap = std::max(0.0F, 1 - (horizontal ? overlap.h : overlap.w));
        const float lateral_offset = std::abs(horizontal ? offset.y : offset.x);
        if (horizontal && lateral_gap > 0 && distance_ahead < 0) continue;
        const float cost = distance_ahead + (distance_ahead < 0 ? 1e5F : 0) +
                           lateral_gap * (horizontal ? 20 : 2) + lateral_offset / 100;
        if (cost < best_cost) {
            best_index = i;
            best_cost = cost;
        }
    }
    if (best_index != focus_) play_sound(context_.theme.move_sound);
    focus_ = best_index;
}

void Menu::activate(const Widget& widget) {
    if (!widget.press) return;
    play_sound(context_.theme.confirm_sound);
    std::function(widget.press)(); // a copy, in case it clears the menu
}

void Menu::play_sound(const std::string& file) {
    if (!file.empty()) context_.audio.play(file);
}

} // namespace wick::ui
