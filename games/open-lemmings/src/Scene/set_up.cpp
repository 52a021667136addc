// The game's entry point: creates its services and registers its scenes.
#include <Scene/editor/editor_scene.hpp>
#include <Scene/menus/level_scene.hpp>
#include <Scene/menus/title_scene.hpp>
#include <Scene/play/pause_scene.hpp>
#include <Scene/play/play_scene.hpp>
#include <Scene/play/result_scene.hpp>
#include <Service/level_io/level_file.hpp>

void wick::set_up(App& app) {
    using namespace lumikins;
    app.add_option("hd", true);
    app.check_file = load_level;
    app.ui.theme.move_sound = "assets/sound/effects/menu_move.ogg";
    app.ui.theme.confirm_sound = "assets/sound/effects/menu_confirm.ogg";
    app.ui.theme.back_sound = "assets/sound/effects/menu_back.ogg";

    auto& progress = app.keep<Progress>(app.saves);
    auto& game = app.keep<GameContext>(app, progress, app.keep<Campaign>(progress),
                                       app.keep<Art>(app.graphics, app.path("assets"), true),
                                       app.keep<ShaderPrecompiler>());
    app.scenes.add<TitleScene>("TitleScene", game);
    app.scenes.add<LevelScene>("LevelScene", game);
    app.scenes.add<PlayScene>("PlayScene", game);
    app.scenes.add<EditorScene>("EditorScene", game);
    app.scenes.add<PauseScene>("PauseScene", game);
    app.scenes.add<ResultScene>("ResultScene", game);
}
