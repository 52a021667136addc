// The command line of every game.
#include <wick/io/command_line.hpp>
#include <wick/main/commands.hpp>
#include <wick/main/desktop_entry.hpp>
#include <wick/main/verify.hpp>
#include <wick/platform/environment.hpp>
#include <wick/platform/process.hpp>

#include <array>
#include <climits>

namespace wick {

extern const char* const game_id;

namespace {

constexpr int max_frame_count = 10'000'000;

void add_startup_options(CLI::App& command, CommandArguments& arguments) {
    command.add_option("--scene", arguments.scene, "The scene to start in")->envname("WICK_SCENE");
    command.add_option("--params", arguments.params, "Its parameters, as JSON")
        ->envname("WICK_SCENE_PARAMS");
    command.add_option("--size", arguments.size, "The frame's size in pixels, as 1280x720");
    command.add_option("--lang", arguments.language, "The language code");
    command.add_option("--seed", arguments.seed, "The random seed")->transform(decimal(0, INT_MAX));
}

void add_capture_options(CLI::App& command, CommandArguments& arguments, bool is_video) {
    add_startup_options(command, arguments);
    command.add_option("frames", arguments.frame_count, "How many frames to run, at 60 a second")
        ->required()
        ->transform(decimal(is_video ? 1 : 0, max_frame_count));
    command.add_option("out", arguments.output, "The file to write")->required(is_video);
    command.add_option("--input", arguments.input, "A recording to take the input from");
}

int run_command_line(int argc, char** argv) {
    CommandArguments arguments;
    std::string desktop_command = game_id;
    CLI::App parser("A game made with Wick. With no command, it plays.", game_id);
    parser.require_subcommand(0, 1);

    CLI::App& play = *parser.add_subcommand("play", "Opens the game in a window");
    add_startup_options(play, arguments);
    play.add_option("file", arguments.file, "A file for the game to open");
    play.add_option("--record", arguments.record, "Records the run to this file");
    CLI::App& shot =
        *parser.add_subcommand("shot", "Runs headless and saves a screenshot of the last frame");
    add_capture_options(shot, arguments, false);
    CLI::App& film = *parser.add_subcommand("film", "Runs headless and saves a GIF or an MP4");
    add_capture_options(film, arguments, true);
    CLI::App& replay =
        *parser.add_subcommand("replay", "Plays a recording headless and compares its checksums");
    replay.add_option("file", arguments.input, "The recording")->required();
    CLI::App& desktop = *parser.add_subcommand("desktop", "Writes a desktop entry and an icon");
    desktop.add_option("share", arguments.output, "The data directory, such as ~/.local/share")
        ->required();
    desktop.add_option("--command", desktop_command, "The game's name on the PATH");
    const CLI::App& verify =
        *parser.add_subcommand("verify-data", "Decodes every asset and runs every listed shot");
    for (const std::string& name : find_game_subcommands(game_id)) {
        if (argc > 1 && argv[1] == name) {
            std::vector<std::string> command(argv + 1, argv + argc);
            command[0] = to_utf8(get_executable_directory() / (game_id + ('-' + name)));
            replace_process(command);
        }
        parser.add_subcommand(name, "The game's own; it takes --help");
    }
    const std::array default_argv{game_id, "play"};
    if (const auto status =
            argc > 1 ? read_arguments(parser, argc, argv)
                     : read_arguments(parser, default_argv.size(), default_argv.data())) {
        return *status;
    }

    const Config config = Config::load(game_id);
    if (shot || film || replay || verify) disable_shader_disk_cache();
    if (shot)
        run_shot_command(config, arguments);
    else if (film)
        run_film_command(config, arguments);
    else if (replay)
        run_replay_command(config, arguments);
    else if (desktop)
        write_desktop_entry(config, arguments.output, desktop_command);
    else if (verify)
        verify_game_data(config);
    else
        run_play_command(config, arguments);
    return 0;
}

} // namespace
} // namespace wick

int main(int argc, char** argv) {
    return wick::report_errors(wick::game_id, [&] { return wick::run_command_line(argc, argv); });
}
