#include <wick/main/verify.hpp>

#include <wick/audio/decode_check.hpp>
#include <wick/runtime/headless.hpp>

#include <fmt/core.h>

namespace wick {
namespace {

/// Returns the number of files.
std::size_t decode_assets(const Path& root) {
    std::vector<Path> directories{root}, audio_files;
    std::size_t count = 0;
    for (std::size_t i = 0; i < directories.size(); ++i) {
        const auto list = [&](std::initializer_list<std::string_view> extensions) {
            std::vector<Path> files = list_files(directories[i], extensions);
            count += files.size();
            return files;
        };
        for (const Path& file : list({".png", ".webp", ".jpg", ".jpeg", ".svg", ".bmp", ".gif"}))
            Pixmap::load(file);
        for (const Path& file : list({".ttf", ".otf", ".ttc"})) Font({file}).has_glyph('a');
        for (const Path& file : list({".yaml", ".yml", ".json"})) yaml::load(file);
        audio_files.append_range(list({".ogg", ".wav", ".flac", ".mp3", ".opus"}));
        directories.append_range(list_directories(directories[i]));
    }
    check_audio_files(audio_files);
    return count;
}

void run_shot(const Config& config, const GoldenShot& shot) {
    try {
        Recording script;
        script.start = shot.start;
        script.start.gl = shot.needs_gl;
        Headless game(config, script, shot.size);
        for (int frame = 0; frame < shot.frames; ++frame) game.step();
        game.draw();
    } catch (const Error& error) {
        throw Error(
            fmt::format("the shot {} fails: {}\nA directory other than config, assets, "
                        "levels and shaders ships only if wick_add_game lists it after DATA.",
                        in_quotes(shot.name), error.what()));
    }
}

} // namespace

void verify_game_data(const Config& config) {
    const std::size_t asset_count =
        file_exists(config.directory) ? decode_assets(config.directory) : 0;
    run_shot(config, {"first scene", {}, 1, config.view, false});
    for (const GoldenShot& shot : config.shots) run_shot(config, shot);
    fmt::print("{}: {} assets decoded, {} shots run\n", config.id, asset_count,
               config.shots.size() + 1);
}

} // namespace wick
