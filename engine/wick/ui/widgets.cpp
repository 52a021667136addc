#include <wick/ui/menu.hpp>

#include <array>
#include <cmath>

namespace wick::ui {
namespace {

constexpr float widget_padding = 8;

/// A setting has its label on the left and its value on the right.
Rect get_value_box(Rect box) {
    return {box.x + box.w * 0.54F, box.y + 1, box.w * 0.46F - widget_padding, box.h - 3};
}

void draw_setting(Canvas& canvas, const Context& context, Rect box, const State& state,
                  const std::string& text, float value_left) {
    context.theme.draw_widget_background(canvas, box, state);
    canvas.label(
        context.texts(text),
        {box.x + widget_padding, box.y + 1, value_left - box.x - widget_padding - 4, box.h - 3},
        {.size = context.theme.text_size * 0.9F, .color = context.theme.get_text_color(state)});
}

} // namespace

Widget& Menu::button(Rect box, std::string text, std::function<void()> press) {
    const auto draw = [&context = context_, text = std::move(text)](Canvas& canvas, Rect area,
                                                                    const State& state) {
        context.theme.draw_widget_background(canvas, area, state);
        canvas.label(context.texts(text),
                     {area.x + 4, area.y + (state.pressed ? 2 : 1), area.w - 8, area.h - 3},
                     {.size = context.theme.text_size,
                      .color = context.theme.get_text_color(state),
                      .align = Align::centre});
    };
    return add({.box = box, .draw = draw, .press = std::move(press)});
}

Widget& Menu::icon_button(Rect box, std::function<const Image&()> icon,
                          std::function<void()> press) {
    const auto draw = [&theme = context_.theme, icon = std::move(icon)](Canvas& canvas, Rect area,
                                                                        const State& state) {
        theme.draw_widget_background(canvas, area, state);
        canvas.sprite(icon(), area.centre() - Vec2(0, state.pressed ? 0 : 0.7F),
                      {.tint = state.enabled ? white : white.faded(0.3F)});
    };
    return add({.box = box, .draw = draw, .press = std::move(press)});
}

Widget& Menu::toggle(Rect box, std::string text, std::function<bool()> get_value,
                     std::function<void(bool)> set_value) {
    const auto draw = [&context = context_, text = std::move(text),
                       get_value](Canvas& canvas, Rect area, const State& state) {
        const Theme& theme = context.theme;
        const Rect track =
            Rect::around({area.right() - widget_padding - 11, area.centre().y - 0.5F}, {22, 11});
        draw_setting(canvas, context, area, state, text, track.x);
        const bool on = get_value() && state.enabled;
        canvas.rect(track, on ? theme.accent : theme.panel, {.radius = 6});
        canvas.circle(track.centre() + Vec2(on ? 5.5F : -5.5F, 0), 4,
                      on ? theme.panel : theme.dim_text);
    };
    return add({.box = box,
                .draw = draw,
                .press = [get_value = std::move(get_value), set_value = std::move(set_value)] {
                    set_value(!get_value());
                }});
}

Widget& Menu::slider(Rect box, std::string text, int max_value, std::function<int()> get_value,
                     std::function<void(int)> set_value) {
    const Rect track = Rect::around(get_value_box(box).centre(), {get_value_box(box).w - 8, 3});
    const auto draw = [=, &context = context_, text = std::move(text)](Canvas& canvas, Rect area,
                                                                       const State& state) {
        const Theme& theme = context.theme;
        draw_setting(canvas, context, area, state, text, get_value_box(area).x);
        const float filled = track.w * get_value() / max_value;
        canvas.rect(track, theme.panel, {.radius = 2});
        canvas.rect({track.x, track.y, filled, track.h}, theme.accent, {.radius = 2});
        canvas.circle({track.x + filled, track.centre().y}, 4.5F, theme.text);
    };
    const auto set_clamped_value = [max_value, get_value,
                                    set_value = std::move(set_value)](int value) {
        if (value = std::clamp(value, 0, max_value); value != get_value()) set_value(value);
    };
    return add({.box = box,
                .draw = draw,
                .step = [set_clamped_value, get_value = std::move(get_value)](
                            int direction) { set_clamped_value(get_value() + direction); },
                .drag =
                    [=, &input = context_.input](Vec2 at) {
                        // A click on the label must not set the value to 0.
                        if (input.pointer().start.x < track.x - widget_padding) return;
                        set_clamped_value(
                            static_cast<int>(std::lround((at.x - track.x) / track.w * max_value)));
                    }});
}

Widget& Menu::choice(Rect box, std::string text, std::function<std::string_view()> get_value_text,
                     std::function<void(int direction)> step) {
    const Rect value = get_value_box(box);
    const auto draw = [value, &context = context_, text = std::move(text),
                       get_value_text = std::move(get_value_text)](Canvas& canvas, Rect area,
                                                                   const State& state) {
        const Theme& theme = context.theme;
        draw_setting(canvas, context, area, state, text, value.x);
        canvas.label(
            get_value_text(), {value.x + 6, value.y, value.w - 12, value.h},
            {.size = theme.text_size * 0.9F, .color = theme.accent, .align = Align::centre});
        for (const float direction : {-1.0F, 1.0F}) {
            const Vec2 tip = value.centre() + Vec2(direction * value.w / 2, 0);
            canvas.polygon(std::array{tip, tip + Vec2(-4 * direction, -3.5F),
                                      tip + Vec2(-4 * direction, 3.5F)},
                           theme.get_text_color(state));
        }
    };
    const auto press = [value, step, &pointer = context_.input.pointer()] {
        step(pointer.released && std::abs(pointer.at.x - value.x) < value.w / 4 ? -1 : 1);
    };
    return add({.box = box, .draw = draw, .press = press, .step = std::move(step)});
}

} // namespace wick::ui
