#pragma once

#include <wick/app/config.hpp>

#include <optional>

/// What the subcommands of every game do, apart from parsing their arguments.
namespace wick {

struct CommandArguments {
    std::optional<std::string> scene, params, language;
    std::optional<int> seed;
    std::string size;
    std::string input;  ///< a recording to play
    std::string record; ///< a recording to write
    std::string file;   ///< for the game to open
    std::string output;
    int frame_count = 0;
};

void run_play_command(const Config& config, const CommandArguments& arguments);
void run_shot_command(const Config& config, const CommandArguments& arguments);
void run_film_command(const Config& config, const CommandArguments& arguments);
void run_replay_command(const Config& config, const CommandArguments& arguments);

/// The game's own subcommands: each is a program GAME-NAME beside the game's.
std::vector<std::string> find_game_subcommands(const std::string& game);

} // namespace wick
