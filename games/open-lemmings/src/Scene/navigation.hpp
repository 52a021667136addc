#pragma once

#include <Scene/game_context.hpp>

// Opening a level, and returning from it to the level menu.
namespace lumikins {

enum class LevelMode { play, edit };

/// Loads the level that a scene's `level` parameter names: a campaign number, which is 1 by
/// default, or a file's path.
ChosenLevel load_level_param(GameContext& game, const wick::yaml::Node& param);

/// Replaces the current scene with `PlayScene` or `EditorScene`.
void open_level(GameContext& game, ChosenLevel level, LevelMode mode);
/// The same for a file. If that is invalid, it shows the error and the current scene stays.
void open_level_file(GameContext& game, const wick::Path& file, LevelMode mode);
/// Plays the file that was dropped on the window in this update, if any.
void play_dropped_file(GameContext& game);

/// Replaces the current scene with the level menu, with the focus on `level`.
void return_to_level_menu(GameContext& game, const ChosenLevel& level);

} // namespace lumikins
