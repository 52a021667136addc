#include "game.hpp"

#include <wick/wick.hpp>

#include <array>

namespace game {
namespace {

using namespace wick;

constexpr Color gold = rgb(0xffd166);

void draw_sky(Canvas& canvas, float seconds) {
    canvas.gradient(canvas.view(), rgb(0x0c0d2b), rgb(0x5b3272));
    canvas.glow({-60, 150, 600, 220}, rgb(0xff8a5c).faded(0.5F));
    Random random(5);
    for (int i = 0; i < 70; ++i) {
        const Vec2 at{random.real(0, 480), random.real(0, 190)};
        canvas.glow(at, random.real(1, 2.4F), white.faded(0.6F + 0.3F * std::sin(seconds * 2 + i)));
    }
    for (int ridge = 0; ridge < 3; ++ridge) {
        std::vector<Vec2> hills{{480, 270}, {0, 270}};
        for (int x = 0; x <= 480; x += 6) {
            const float wave = std::sin(x / 61.0F + 4 * ridge) + 0.4F * std::sin(x / 23.0F + ridge);
            hills.emplace_back(x, 205 + 22 * ridge + (13 - 5 * ridge) * wave);
        }
        canvas.polygon(hills, mix(rgb(0x553069), rgb(0x120e2a), (ridge + 0.6F) / 2.6F));
    }
}

void draw_star(Canvas& canvas, Vec2 at, float size) {
    std::array<Vec2, 10> corners;
    for (int i = 0; i < 10; ++i) {
        const float angle = i * 0.6283F + at.y / 30;
        corners[i] = at + Vec2(std::cos(angle), std::sin(angle)) * (i % 2 == 0 ? size : size / 2);
    }
    canvas.glow(at, 3.5F * size, gold.faded(0.5F));
    canvas.polygon(corners, mix(gold, white, 0.4F));
}

void draw_bowl(Canvas& canvas, Vec2 at) {
    canvas.glow(at, 50, gold.faded(0.25F));
    canvas.clipped({at.x - 30, at.y, 60, 30}, [&] {
        canvas.circle(at - Vec2(0, 6), 25, rgb(0x2f9fb5));
        canvas.circle(at - Vec2(3, 9), 23, rgb(0x5fd4d9));
    });
    canvas.rect(Rect::around(at, {54, 4}), rgb(0xdffcf6), {.radius = 2});
}

class TitleScene : public TitleScreen {
public:
    explicit TitleScene(App& app) : TitleScreen(app, "PlayScene") {}

    void draw(Canvas& canvas) const override {
        draw_sky(canvas, app_.ambient_seconds());
        draw_star(canvas, {240, 118 + 4 * std::sin(app_.ambient_seconds() * 2)}, 16);
        TitleScreen::draw(canvas);
    }
};

class PlayScene : public Scene {
public:
    PlayScene(App& app, BestScore& best)
        : app_(app), best_(best), game_{Random(app.random.next())} {}

    void update() override {
        if (pause_if_asked(app_)) return;
        app_.touch_pad.show({"dash"});
        const int score = game_.score, lives = game_.lives;
        game_.update(app_.input.axis("left", "right") * (app_.input.held("dash") ? 8 : 4));
        bowl_.set(game_.bowl);
        sparks_.update();
        if (game_.score > score) {
            app_.audio.play("catch");
            sparks_.burst({game_.bowl, Game::rim}, gold);
            best_.offer(game_.score);
        }
        if (game_.lives < lives) app_.audio.play("miss");
        if (game_.lives <= 0) app_.scenes.push("EndScene", {{"score", game_.score}});
    }

    void draw(Canvas& canvas) const override {
        draw_sky(canvas, app_.ambient_seconds());
        for (const Vec2 star : game_.stars) {
            draw_star(canvas, star - Vec2(0, game_.fall() * (1 - canvas.between)), 8);
        }
        draw_bowl(canvas, {bowl_.on(canvas), Game::rim});
        sparks_.draw(canvas);
        canvas.text(app_.texts("game.score", {{"score", game_.score}}), {12, 16}, {.size = 14});
        canvas.text(app_.texts("game.best", {{"score", best_.value()}}), {12, 33},
                    {.color = app_.ui.theme.dim_text});
        for (int life = 0; life < 3; ++life) {
            canvas.circle({16 + 12 * life, 49}, 4, gold,
                          {.outline = life < game_.lives ? 0 : 0.8F});
        }
    }

    void checksum(Hash& hash) const override { hash.add(game_.score, game_.lives, game_.bowl); }

private:
    App& app_;
    BestScore& best_;
    Game game_;
    Smooth<float> bowl_{game_.bowl};
    Sparks sparks_;
};

class EndScene : public Dialog {
public:
    static constexpr std::string_view params[] = {"score"};

    EndScene(App& app, const yaml::Node& end)
        : Dialog(app, "game.over",
                 app.texts("game.score", {{"score", end["score"].integer({0, INT_MAX}, 0)}}),
                 {{"menu.again", [&app] { app.scenes.replace("PlayScene"); }},
                  {"menu.main", [&app] { app.scenes.replace("TitleScene"); }}}) {}
};

} // namespace
} // namespace game

/// Where the game begins. The scene that is added first is the one that starts.
void wick::set_up(App& app) {
    app.audio.make("catch", {{.note = 81, .seconds = 0.06F, .ring = 0.1F}, {88, 0.3F}});
    app.audio.make("miss", {{.note = 57, .seconds = 0.35F, .slide = -7}});
    auto& best = app.keep<BestScore>(app.saves);
    app.scenes.add<game::TitleScene>("TitleScene", app);
    app.scenes.add<game::PlayScene>("PlayScene", app, best);
    app.scenes.add<game::EndScene>("EndScene", app);
}
