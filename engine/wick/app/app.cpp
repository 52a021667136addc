#include <wick/app/app.hpp>

namespace wick {

App::App(Config game_config, const StartupConfig& start, Backend& backend,
         const Path& data_directory, bool use_audio_device)
    : config(std::move(game_config)), saves(data_directory), options(saves, "options.json"),
      input(config.view, start.checksum_version == 1), graphics(backend, watcher),
      audio(config.directory, use_audio_device), texts(config.get_language_directories()),
      font(texts.append_language_fonts(config.fonts)), ui{input, texts, audio},
      touch_pad(config.view), random(start.seed), checksum_version(start.checksum_version),
      default_bindings_(load_bindings(get_engine_directory() / "input.yaml")) {
    if (const Path file = config.directory / "config/input.yaml"; file_exists(file))
        default_bindings_ =
            apply_overrides(default_bindings_, override_all_devices(load_bindings(file)));
    texts_watch_ = watcher.watch(texts.get_file_paths(), [this] { texts.reload(); });
    audio.make(ui.theme.move_sound = "menu.move",
               {{.note = 81, .seconds = 0.05F, .volume = 0.15F}});
    audio.make(ui.theme.confirm_sound = "menu.confirm",
               {{.note = 76, .seconds = 0.05F, .ring = 0.05F, .volume = 0.3F},
                {.note = 83, .seconds = 0.18F, .volume = 0.3F}});
    audio.make(ui.theme.back_sound = "menu.back", {{.note = 74, .slide = -5, .volume = 0.3F}});
}

App::~App() {
    scenes.clear();
    while (!services_.empty()) services_.pop_back();
}

void App::set_language(std::string_view code) {
    if (code == texts.get_language()) return;
    texts.set_language(code);
    font = Font(texts.append_language_fonts(config.fonts));
}

void App::add_option(const std::string& name, bool default_value) {
    game_options_[name] = default_value;
}

bool App::option(std::string_view name) const {
    const auto default_entry = game_options_.find(name);
    if (default_entry == game_options_.end())
        throw Error(describe_unknown_name("option", name, get_names(game_options_)));
    const auto stored_entry = options->game.find(name);
    return (stored_entry == options->game.end() ? default_entry : stored_entry)->second;
}

void App::launch(std::string id) {
    launch_request_ = std::move(id);
    quit();
}

} // namespace wick
