#pragma once

#include <wick/gfx/canvas.hpp>

namespace wick::ui {

/// The visual state of a widget.
struct State {
    float focus = 0; ///< eases from 0 to 1
    bool pressed = false;
    bool enabled = true;
};

/// The look and sound of menus. A game changes it in `set_up`, and every screen follows.
struct Theme {
    Color overlay_color = rgb(0x0a0816).faded(0.62F); ///< dims the scene behind an overlay
    Color panel = rgb(0x1b1630);
    Color widget_color = rgb(0x2f2750); ///< widget background
    Color border_color = rgb(0x54477f); ///< border
    Color accent = rgb(0xffc45c);
    Color text = rgb(0xfff1d6);
    Color dim_text = rgb(0xa79cc8);
    float radius = 5;
    float text_size = 11;
    std::string move_sound{}, confirm_sound{}, back_sound{}; ///< files, or empty for none

    /// Derives every color from `dark`, for panels, and `bright`, for accents.
    void tint(Color dark, Color bright) {
        const Color pale = mix(bright, white, 0.8F);
        overlay_color = mix(dark, black, 0.6F).faded(0.62F);
        panel = dark;
        widget_color = mix(dark, pale, 0.1F);
        border_color = mix(dark, pale, 0.28F);
        accent = bright;
        text = pale;
        dim_text = mix(dark, pale, 0.62F);
    }

    void draw_panel(Canvas& canvas, Rect box) const;
    /// Dims the view, and draws a panel with a title in its top `dialog_header_height` units.
    void draw_dialog(Canvas& canvas, Rect box, std::string_view title) const;
    /// Draws a widget's background and border.
    void draw_widget_background(Canvas& canvas, Rect box, const State& state) const;
    /// The color of a widget's text.
    Color get_text_color(const State& state) const;

    static constexpr float dialog_header_height = 32;
};

} // namespace wick::ui
