#include <Scene/play/level_overlay.hpp>

#include <Scene/navigation.hpp>
#include <Scene/play/play_scene.hpp>

namespace lumikins {

ChosenLevel LevelOverlay::read_level(GameContext& game, const wick::yaml::Node& params) {
    const PlayScene* playing = game.app.scenes.find<PlayScene>();
    if (playing && !params["level"]) return playing->play().chosen;
    return load_level_param(game, params["level"]);
}

void LevelOverlay::close(PlayCommand command) {
    command_ = command;
    game_.app.scenes.pop();
}

ui::Widget& LevelOverlay::add_command_button(Rect box, const char* text_key, PlayCommand command) {
    return menu_.button(box, text_key, [this, command] { close(command); });
}

void LevelOverlay::leave_level() {
    if (chosen_.is_playtest()) return close(PlayCommand::end_playtest);
    return_to_level_menu(game_, chosen_);
}

void LevelOverlay::add_leave_button(Rect box) {
    menu_.button(box, chosen_.is_playtest() ? "pause.editor" : "pause.levels",
                 [this] { leave_level(); });
}

} // namespace lumikins
