#pragma once

#include <View/camera.hpp>

#include <wick/ui/menu.hpp>

/// The layout, colors and widget drawing that the scenes share.
namespace lumikins {

namespace ui = wick::ui;
using wick::Align;

inline constexpr Rect bar{0, stage.h, stage.w, 38};
inline constexpr Color good = wick::rgb(0x9cf0a0), bad = wick::rgb(0xff8a80);
inline constexpr Color text_shadow = wick::black.faded(0.75F);

/// Draws the background of the bar under the stage.
inline void draw_bar(Canvas& canvas, const ui::Theme& theme) {
    canvas.rect(bar, mix(theme.panel, wick::black, 0.25F));
    canvas.rect({bar.x, bar.y, bar.w, 0.7F}, wick::rgb(0xc9963f));
    canvas.rect({bar.x, bar.y + 0.7F, bar.w, 0.7F}, wick::black.faded(0.5F));
}

/// Draws a translucent background for UI that is over the stage.
inline void draw_overlay_panel(Canvas& canvas, const ui::Theme& theme, Rect box) {
    canvas.rect(box, theme.panel.faded(0.84F), {.radius = 6});
    canvas.rect(box, theme.border_color.faded(0.8F), {.radius = 6, .outline = 0.5F});
}

/// Draws a button's background, in the bar or over the stage. `box` includes the gaps around it,
/// which enlarges the touch target. Returns the color for its icon.
inline Color draw_button(Canvas& canvas, const ui::Theme& theme, Rect box, ui::State state,
                         bool is_highlighted) {
    const bool over_stage = box.y < bar.y;
    state.focus = is_highlighted ? 1 : state.focus * 0.5F;
    if (over_stage && state.focus == 0)
        draw_overlay_panel(canvas, theme, box.grown(-3));
    else
        theme.draw_widget_background(canvas, box.grown(over_stage ? -3 : -1.2F), state);
    return (is_highlighted ? theme.accent : wick::rgb(0xfff8ea)).faded(state.enabled ? 1 : 0.3F);
}

} // namespace lumikins
