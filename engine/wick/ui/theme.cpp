#include <wick/ui/theme.hpp>

namespace wick::ui {

void Theme::draw_panel(Canvas& canvas, Rect box) const {
    for (const float spread : {4.0F, 2.0F}) {
        canvas.rect(box.grown(spread).moved({0, 1}), black.faded(0.16F),
                    {.radius = radius * 1.6F + spread, .outline = spread + 2});
    }
    canvas.rect(box, panel, {.radius = radius * 1.6F});
    canvas.rect(box, mix(border_color, accent, 0.35F), {.radius = radius * 1.6F, .outline = 0.7F});
}

void Theme::draw_dialog(Canvas& canvas, Rect box, std::string_view title) const {
    canvas.rect(canvas.view(), overlay_color);
    draw_panel(canvas, box);
    canvas.glow(Rect::around({box.centre().x, box.y + 17}, {box.w * 0.9F, 32}),
                accent.faded(0.14F));
    canvas.label(title, {box.x + 12, box.y + 6, box.w - 24, dialog_header_height - 10},
                 {.size = text_size * 1.45F,
                  .color = accent,
                  .align = Align::centre,
                  .shadow = black.faded(0.5F)});
}

void Theme::draw_widget_background(Canvas& canvas, Rect box, const State& state) const {
    const float highlight = state.enabled ? state.focus : 0;
    const Color face_color = mix(mix(widget_color, accent, 0.16F * highlight), panel,
                                 state.pressed || !state.enabled ? 0.55F : 0);
    if (highlight > 0) {
        canvas.rect(box.grown(1.6F), accent.faded(0.22F * highlight),
                    {.radius = radius * 1.32F, .outline = 2});
    }
    // The darker bottom edge, which gives the face depth.
    canvas.clipped({box.x, box.bottom() - radius - 2, box.w, radius + 2},
                   [&] { canvas.rect(box, mix(face_color, black, 0.35F), {.radius = radius}); });
    canvas.rect({box.x, box.y, box.w, box.h - (state.pressed ? 0 : 1.4F)}, face_color,
                {.radius = radius});
    canvas.rect(box, mix(border_color, state.enabled ? accent : dim_text, state.focus),
                {.radius = radius, .outline = 0.6F + 0.4F * state.focus});
}

Color Theme::get_text_color(const State& state) const {
    return state.enabled ? mix(text, accent, state.focus * 0.6F) : dim_text.faded(0.6F);
}

} // namespace wick::ui
