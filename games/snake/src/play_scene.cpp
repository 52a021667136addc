#include "play_scene.hpp"

#include <array>

namespace snake {

void PlayScene::update() {
    sparks_.update();
    if (game_.over()) {
        // A moment to see what happened, in which a late key presses no button.
        if (++updates_over_ < 50) return;
        return app_.scenes.push("EndScene",
                                {{"score", game_.score()}, {"record", record_}, {"won", won_}});
    }
    if (pause_if_asked(app_)) return;
    app_.touch_pad.show();
    steer();
    if (moving_) celebrate(game_.update());
}

void PlayScene::steer() {
    for (const auto& [action, way] :
         {std::pair{"up", Int2(0, -1)}, {"down", {0, 1}}, {"left", {-1, 0}}, {"right", {1, 0}}}) {
        if (app_.input.pressed(action) || app_.input.pointer().swipe == way) {
            game_.turn(way);
            moving_ = true;
        }
    }
}

void PlayScene::celebrate(Game::Outcome outcome) {
    if (outcome == Game::Outcome::nothing) return;
    const bool bitten = outcome == Game::Outcome::bitten;
    won_ = outcome == Game::Outcome::won;
    record_ |= best_.offer(game_.score());
    if (!app_.options->reduced_motion) {
        sparks_.burst(middle_of(game_.body().front()), bitten ? lime : red, game_.over() ? 50 : 18);
    }
    // Each fruit rings one note higher, round a scale of five.
    constexpr std::array scale{0, 2, 4, 7, 9};
    if (game_.over()) return app_.audio.play(bitten ? "bite" : "win");
    app_.audio.play("eat", {.semitones = scale[(game_.score() - 1) % scale.size()]});
}

void PlayScene::draw(Canvas& canvas) const {
    const float ahead = moving_ ? canvas.between * game_.steps_per_second() / 60 : 0;
    canvas.world({.bloom = 0.35F}, [&] {
        draw_night(canvas, app_.ambient_seconds());
        draw_game(canvas, game_, std::min(game_.progress() + ahead, 1.0F), app_.ambient_seconds());
        sparks_.draw(canvas);
    });
    draw_number(canvas, board.x / 2, "snake.score", game_.score(), white);
    draw_number(canvas, 480 - board.x / 2, "snake.best", best_.value(),
                record_ ? lime : app_.ui.theme.dim_text);
    if (!moving_ && app_.scenes.top_name() == "PlayScene") {
        canvas.label(app_.texts("snake.start"), {board.x, 196, board.w, 30},
                     {.size = 12, .align = Align::centre, .shadow = black});
    }
}

void PlayScene::draw_number(Canvas& canvas, float x, const char* name, int number,
                            Color color) const {
    canvas.label(app_.texts(name), Rect::around({x, 58}, {76, 14}),
                 {.size = 10, .color = app_.ui.theme.dim_text, .align = Align::centre});
    canvas.text(std::to_string(number), {x, 82},
                {.size = 30, .color = color, .align = Align::centre});
}

} // namespace snake
