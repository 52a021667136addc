#include <Scene/menus/level_scene.hpp>

#include <View/level_thumbnail.hpp>

#include <fmt/core.h>

namespace lumikins {
namespace {

constexpr float thumbnail_height = 52;
constexpr int max_page_dots = 12;

} // namespace

void LevelScene::draw(Canvas& canvas) const {
    const ui::Theme& theme = game_.app.ui.theme;
    draw_backdrop(canvas);
    canvas.label(title_, {104, 5, 272, 26},
                 {.size = 16, .color = theme.text, .align = Align::centre, .shadow = text_shadow});
    if (!directory_ && mode_ == LevelMode::play) {
        const wick::TextStyle count{
            .size = 10, .color = theme.accent, .align = Align::right, .shadow = text_shadow};
        canvas.text(medal_count_text_, {472, 18}, count);
        canvas.sprite(select_art(game_).get_icon("medal_win"),
                      {461 - canvas.text_width(medal_count_text_, count), 18});
    }

    draw_bar(canvas, theme);
    canvas.label(cards_[focused_card_].description, {56, bar.y + 3, 368, 24},
                 {.size = 9.5F, .color = theme.text, .align = Align::centre});
    if (page_count() > max_page_dots) {
        canvas.text(fmt::format("{} / {}", page_ + 1, page_count()), {240, bar.y + 31},
                    {.size = 8, .color = theme.accent, .align = Align::centre});
    } else {
        for (int page = 0; page < page_count(); ++page) {
            canvas.circle({240 + (page - (page_count() - 1) / 2.0F) * 10, bar.y + 31}, 2.4F,
                          page == page_ ? theme.accent : theme.border_color);
        }
    }
    menu_.draw(canvas);
}

const wick::Image& LevelScene::get_thumbnail(Canvas& canvas, const Card& card) const {
    if (!card.thumbnail && card.level)
        card.thumbnail = render_level_thumbnail(canvas, thumbnail_art_, *card.level, 2.0F / 3);
    return card.thumbnail;
}

/// Draws the focused level's thumbnail with a box blur.
void LevelScene::draw_backdrop(Canvas& canvas) const {
    if (!blurred_backdrop_) blurred_backdrop_ = game_.app.graphics.target({20, 10});
    const wick::Image& thumbnail = get_thumbnail(canvas, cards_[focused_card_]);
    canvas.into(blurred_backdrop_, game_.app.ui.theme.widget_color, [&] {
        for (int tap = 0; tap < 25; ++tap) {
            canvas.stretch(
                thumbnail,
                blurred_backdrop_.place.grown(1.5F).moved(Vec2(tap % 5 - 2, tap / 5 - 2) * 0.7F),
                {.tint = wick::white.faded(1.0F / (1 + tap))});
        }
        canvas.rect(blurred_backdrop_.place, game_.app.ui.theme.panel.faded(0.5F));
    });
    canvas.stretch(blurred_backdrop_, stage);
}

void LevelScene::draw_card(Canvas& canvas, int index, Rect box, const ui::State& state) const {
    const ui::Theme& theme = game_.app.ui.theme;
    const Card& card = cards_[index];
    Art& art = select_art(game_);
    theme.draw_widget_background(canvas, box, state);
    const Rect frame{box.x + 3, box.y + 3, box.w - 6, thumbnail_height};
    canvas.rect(frame, theme.panel);
    // The thumbnails fade in one after another, which spreads their rendering over several frames.
    canvas.faded(static_cast<float>(page_age_ - index) / 8, [&] {
        canvas.stretch(get_thumbnail(canvas, card), frame,
                       {.tint = state.enabled ? wick::white : wick::rgb(0x5a5478)});
    });
    if (!card.icon.empty())
        canvas.sprite(art.get_icon(card.icon), frame.centre(),
                      {.tint = state.enabled || card.level ? wick::white : bad});
    if (card.number > 0) {
        const Rect badge{frame.x + 2, frame.y + 2, 16, 12};
        canvas.rect(badge, theme.panel.faded(0.85F), {.radius = 4});
        canvas.text(std::to_string(card.number), badge.centre(),
                    {.size = 8.5F, .color = theme.accent, .align = Align::centre});
    }
    canvas.clipped(box.grown(-2), [&] {
        canvas.label(card.name, {frame.x + 3, frame.bottom() + 2, frame.w - 6, 16},
                     {.size = 9.5F, .color = theme.get_text_color(state)});
    });
    canvas.label(card.caption, {frame.x + 3, box.bottom() - 19, card.level ? 56 : frame.w - 6, 15},
                 {.size = 7, .color = theme.dim_text});
    for (std::size_t i = 0; card.level && i < medal_names.size(); ++i) {
        canvas.sprite(art.get_icon(card.medals[i] ? medal_names[i] : "medal_none"),
                      {box.right() - 41 + 15 * i, box.bottom() - 12},
                      {.tint = wick::white.faded(state.enabled ? 1 : 0.4F)});
    }
}

} // namespace lumikins
