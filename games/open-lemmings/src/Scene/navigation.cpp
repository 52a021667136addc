#include <Scene/navigation.hpp>

#include <Scene/editor/editor_scene.hpp>
#include <Scene/menus/level_scene.hpp>
#include <Scene/play/play_scene.hpp>
#include <Service/level_io/level_paths.hpp>

namespace lumikins {

ChosenLevel load_level_param(GameContext& game, const wick::yaml::Node& param) {
    if (param && !param.is_integer()) return load_chosen_level(param.text(), game.progress);
    return game.campaign.get_level(param.integer({1, game.campaign.get_level_count()}, 1));
}

void open_level(GameContext& game, ChosenLevel level, LevelMode mode) {
    if (mode == LevelMode::edit)
        game.app.scenes.replace<EditorScene>({.level = std::move(level)});
    else
        game.app.scenes.replace<PlayScene>({.level = std::move(level)});
}

void open_level_file(GameContext& game, const wick::Path& file, LevelMode mode) {
    try {
        open_level(game, load_chosen_level(file, game.progress), mode);
    } catch (const wick::Error& error) {
        wick::log_error(error.what());
        game.app.notices.show(error.what());
    }
}

void play_dropped_file(GameContext& game) {
    if (const auto& file = game.app.input.dropped(); !file.empty())
        open_level_file(game, file, LevelMode::play);
}

void return_to_level_menu(GameContext& game, const ChosenLevel& level) {
    if (level.number > 0)
        return game.app.scenes.replace<LevelScene>({.focus_number = level.number});
    const wick::Path directory = level.file.parent_path().lexically_relative(
        get_own_levels_directory(game.app.saves.directory()));
    const bool is_outside = directory.empty() || *directory.begin() == "..";
    game.app.scenes.replace<LevelScene>(
        {.directory = is_outside ? "." : directory, .focus_file = level.file});
}

} // namespace lumikins
