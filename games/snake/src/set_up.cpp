#include "play_scene.hpp"

namespace snake {
namespace {

class TitleScene : public TitleScreen {
public:
    explicit TitleScene(App& app) : TitleScreen(app, "PlayScene") {}

    void draw(Canvas& canvas) const override {
        const float seconds = app_.ambient_seconds();
        const auto wave = [&](float back) {
            return Vec2(60 - 11 * back, 8 * std::sin(back * 0.9F - seconds * 3));
        };
        canvas.world({.bloom = 0.35F}, [&] {
            draw_night(canvas, seconds);
            canvas.transformed({.offset = {240, 120}, .scale = 1.6F}, [&] {
                draw_fruit(canvas, {88, 0}, seconds);
                draw_snake(canvas, wave, 14, seconds);
            });
        });
        TitleScreen::draw(canvas);
    }
};

class EndScene : public Dialog {
public:
    static constexpr std::string_view params[] = {"score", "record", "won"};

    EndScene(App& app, const yaml::Node& end)
        : Dialog(app, end["won"].flag(false) ? "snake.won" : "snake.bitten",
                 app.texts(end["record"].flag(false) ? "snake.record" : "snake.result",
                           {{"score", end["score"].integer({0, 9999}, 0)}}),
                 {{"menu.again", [&app] { app.scenes.replace("PlayScene"); }},
                  {"menu.main", [&app] { app.scenes.replace("TitleScene"); }}}) {}
};

void make_sounds(Audio& audio) {
    audio.make("eat", {{.note = 72, .seconds = 0.05F, .ring = 0.1F}, {.note = 79, .ring = 0.15F}});
    audio.make("bite", {{.note = 50, .seconds = 0.06F, .ring = 0.1F, .wave = Wave::noise},
                        {.note = 55, .seconds = 0.6F, .slide = -14, .wave = Wave::square}});
    audio.make("win", {{.note = 72, .ring = 0.3F}, {.note = 79, .ring = 0.3F}, {84, 1}});
    std::vector<Tone> tune;
    for (const float root : {48, 45, 41, 43, 48, 45, 50, 43}) {
        for (const float above : {0, 7, 12, 19, 14, 19, 12, 7}) {
            tune.push_back({root + above, 0.3F, 0.7F, 0, Wave::sine, 0.2F});
        }
    }
    tune.back().ring = tune.end()[-2].ring = tune.end()[-3].ring = 0; // so that it loops in time
    audio.make("tune", tune);
}

} // namespace
} // namespace snake

void wick::set_up(App& app) {
    app.ui.theme.tint(rgb(0x0d2b31), snake::lime);
    snake::make_sounds(app.audio);
    app.audio.music("tune");
    auto& best = app.keep<BestScore>(app.saves);
    app.scenes.add<snake::TitleScene>("TitleScene", app);
    app.scenes.add<snake::PlayScene>("PlayScene", app, best);
    app.scenes.add<snake::EndScene>("EndScene", app);
}
