#include <wick/main/commands.hpp>

#include <wick/main/output_file.hpp>
#include <wick/platform/environment.hpp>
#include <wick/platform/file_system.hpp>
#include <wick/platform/process.hpp>
#include <wick/runtime/video_export.hpp>
#include <wick/runtime/window.hpp>

#include <fmt/core.h>

#include <random>

namespace wick {
namespace {

StartupConfig apply_overrides(StartupConfig start, const CommandArguments& arguments) {
    start.scene = arguments.scene.value_or(start.scene);
    start.params = arguments.params.value_or(start.params);
    start.language = arguments.language.value_or(start.language);
    start.seed = arguments.seed.value_or(start.seed);
    return start;
}

Int2 get_frame_size(const CommandArguments& arguments) {
    return arguments.size.empty() ? Int2(0) : parse_size(arguments.size);
}

bool has_extension(const Path& path, std::string_view extension) {
    return equals_ignoring_case(to_utf8(path.extension()), extension);
}

Recording load_script(const CommandArguments& arguments) {
    Recording script = arguments.input.empty() ? Recording{} : Recording::load(arguments.input);
    script.start = apply_overrides(script.start, arguments);
    // An error in what the command line overrides is not the recording's.
    if (arguments.scene) script.lines.erase("scene");
    if (arguments.language) script.lines.erase("language");
    if (arguments.params) {
        script.lines.erase("params");
        script.working_directory.clear(); // a path among them is relative to this process
    }
    return script;
}

Headless start_headless(const Config& config, const Recording& script,
                        const CommandArguments& arguments) {
    try {
        return {config, script, get_frame_size(arguments)};
    } catch (const StartupError& error) {
        const auto line = script.lines.find(error.key);
        if (line == script.lines.end()) throw;
        throw Error(fmt::format("{}:{}: {}", arguments.input, line->second, error.what()));
    }
}

} // namespace

void run_play_command(const Config& config, const CommandArguments& arguments) {
    if (!arguments.record.empty()) {
        if (is_same_file(arguments.record, arguments.file)) throw_output_is_input(arguments.record);
        check_output_kind(arguments.record, OutputKind::recording);
    }
    const StartupConfig random_start{.seed = static_cast<int>(std::random_device()() >> 1)};
    PlaySettings settings{apply_overrides(random_start, arguments), get_frame_size(arguments),
                          arguments.record, arguments.file, ""};
    for (std::string next_game; !(next_game = play_in_window(config, settings)).empty();) {
        // These name a scene of this game, not of the next.
        set_environment_variable("WICK_SCENE", "");
        set_environment_variable("WICK_SCENE_PARAMS", "");
        std::vector<std::string> command{to_utf8(get_executable_directory() / next_game), "play"};
        if (!arguments.size.empty()) command.insert(command.end(), {"--size", arguments.size});
        settings.notice = Process(command).wait() == 0 ? "" : "launch.failed";
        settings.record.clear(); // or the first run's recording would be overwritten
    }
}

void run_shot_command(const Config& config, const CommandArguments& arguments) {
    const Path output = arguments.output.empty() ? config.id + ".png" : arguments.output;
    if (!has_extension(output, ".png"))
        throw Error(to_utf8(output) + ": a shot's name must end in .png");
    check_output_kind(output, OutputKind::png);
    Headless game = start_headless(config, load_script(arguments), arguments);
    for (int frame = 0; frame < arguments.frame_count; ++frame) game.step();
    const Pixmap screenshot = game.take_screenshot();
    if (game.has_read(output)) throw_output_is_input(output);
    screenshot.save(output);
    fmt::print("{}\n", to_utf8(make_absolute(output)));
}

void run_film_command(const Config& config, const CommandArguments& arguments) {
    const Path output = arguments.output;
    const bool is_gif = has_extension(output, ".gif");
    if (!is_gif && !has_extension(output, ".mp4"))
        throw Error(to_utf8(output) + ": a film's name must end in .gif or .mp4");
    check_output_kind(output, is_gif ? OutputKind::gif : OutputKind::mp4);
    Headless game = start_headless(config, load_script(arguments), arguments);
    const std::string video =
        encode_video(game, arguments.frame_count, is_gif ? VideoFormat::gif : VideoFormat::mp4);
    if (game.has_read(output)) throw_output_is_input(output);
    write_file(output, video);
    fmt::print("{}\n", to_utf8(make_absolute(output)));
}

void run_replay_command(const Config& config, const CommandArguments& arguments) {
    const Recording recording = load_script(arguments);
    start_headless(config, recording, arguments).replay();
    fmt::print("{}: {} frames played, {} checked, none differs\n", arguments.input,
               recording.frames, recording.checksums.size());
}

std::vector<std::string> find_game_subcommands(const std::string& game) {
    std::vector<std::string> subcommands;
    for (const Path& program : list_files(get_executable_directory(), {""})) {
        const std::string name = to_utf8(program.filename());
        if (name.starts_with(game + '-') && !name.ends_with("-tests") &&
            !file_exists(get_game_directory(name)))
            subcommands.push_back(name.substr(game.size() + 1));
    }
    return subcommands;
}

} // namespace wick
