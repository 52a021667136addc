#include <Scene/menus/title_scene.hpp>

#include <Scene/editor/editor_scene.hpp>
#include <Scene/menus/level_scene.hpp>
#include <Scene/navigation.hpp>
#include <Service/sounds.hpp>

#include <cmath>

namespace lumikins {

TitleScene::TitleScene(GameContext& game)
    : game_(game), demo_(game.campaign.get_level(2).level), menu_(game.app.ui) {
    wick::App& app = game.app;
    play_music(app.audio, "title");
    auto row = ui::Flow::across({7, bar.y + 6, 89.2F, 27}, 5);
    menu_.button(row.next(), "title.play", [&app] { app.scenes.replace<LevelScene>(); });
    menu_.button(row.next(), "title.own",
                 [&app] { app.scenes.replace<LevelScene>({.directory = "."}); });
    menu_.button(row.next(), "title.editor", [&app] { app.scenes.replace<EditorScene>(); });
    menu_.button(row.next(), "options.title", [&app] { app.scenes.push("OptionsScene"); });
    menu_.button(row.next(), "menu.quit", [&app] { app.quit(); });
}

void TitleScene::update() {
    play_dropped_file(game_);
    ++age_;
    demo_.update();
    menu_.update();
}

void TitleScene::draw(Canvas& canvas) const {
    Art& art = select_art(game_);
    demo_.draw(canvas, art, game_.app.options->effects, game_.app.options->reduced_motion);
    const float logo_offset =
        game_.app.options->reduced_motion ? 0 : 1.5F * std::sin((age_ + canvas.between) / 50);
    const Vec2 position{stage.centre().x, 44 + logo_offset};
    canvas.glow(Rect::around(position + Vec2(0, 8), {420, 150}), wick::rgb(0x0a0618).faded(0.7F),
                wick::Blend::normal);
    canvas.sprite(art.get_sheet("logo").still("logo"), position);
    draw_bar(canvas, game_.app.ui.theme);
    menu_.draw(canvas);
}

} // namespace lumikins
