#include <Scene/play/pause_scene.hpp>

namespace lumikins {
namespace {

constexpr Rect pause_box{84, 40, 312, 180};

} // namespace

PauseScene::Arguments PauseScene::read_arguments(GameContext& game, const wick::yaml::Node& node) {
    return {read_level(game, node), node["plain"].flag(false), node["hinted"].flag(false)};
}

PauseScene::PauseScene(GameContext& game, const Arguments& arguments)
    : LevelOverlay(game, arguments.level) {
    wick::App& app = game.app;
    menu_.on_back = [this] { close(PlayCommand::none); };
    auto left = ui::Flow::down({pause_box.x + 12, pause_box.y + 50, 141, 26}, 5);
    auto right = ui::Flow::down(left.box.moved({147, 0}), 5);
    const bool has_win = !chosen_.is_playtest() && game.progress.get_score(chosen_.key);
    const bool can_watch_solution =
        (has_win || chosen_.is_playtest() || arguments.are_hints_exhausted) &&
        !chosen_.level.solution.empty();

    menu_.button(left.next(), "pause.resume", menu_.on_back);
    add_command_button(left.next(), "action.restart", PlayCommand::restart);
    add_command_button(left.next(), "pause.end", PlayCommand::finish);
    add_leave_button(left.next());
    menu_.button(right.next(), "options.title", [&app] { app.scenes.push("OptionsScene"); });
    menu_.toggle(
        right.next(), "action.plain", [is_on = arguments.shows_collision_view] { return is_on; },
        [this](bool /*is_on*/) { close(PlayCommand::toggle_collision_view); });
    add_command_button(right.next(), "pause.best", PlayCommand::watch_best_win).enabled =
        [has_win] { return has_win; };
    add_command_button(right.next(), "pause.solution", PlayCommand::watch_solution).enabled =
        [can_watch_solution] { return can_watch_solution; };
}

void PauseScene::update() {
    if (game_.app.input.pressed("menu")) return menu_.on_back();
    menu_.update();
}

void PauseScene::draw(Canvas& canvas) const {
    const ui::Theme& theme = game_.app.ui.theme;
    theme.draw_dialog(canvas, pause_box, game_.app.texts("pause.title"));
    canvas.label(game_.app.texts.or_plain(chosen_.level.name),
                 {pause_box.x + 12, pause_box.y + 29, pause_box.w - 24, 14},
                 {.size = 9.5F, .color = theme.dim_text, .align = Align::centre});
    menu_.draw(canvas);
}

} // namespace lumikins
