#pragma once

#include <wick/app/config.hpp>
#include <wick/app/options.hpp>
#include <wick/core/random.hpp>
#include <wick/io/saves.hpp>
#include <wick/jobs/jobs.hpp>
#include <wick/scene/scene_stack.hpp>
#include <wick/ui/menu.hpp>
#include <wick/ui/notices.hpp>
#include <wick/ui/touch_pad.hpp>

namespace wick {

/// The engine's services. Scenes keep a reference to it.
class App {
public:
    App(Config game_config, const StartupConfig& start, Backend& backend,
        const Path& data_directory, bool use_audio_device);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    const Config config;
    Saves saves;
    Saved<Options> options;
    Input input;
    Watcher watcher;
    Graphics graphics;
    Audio audio;
    Texts texts;
    Font font;
    ui::Context ui;
    ui::Notices notices{font};
    ui::TouchPad touch_pad;
    SceneStack scenes;
    Jobs jobs;
    Random random;
    int frame = 0; ///< the number of updates so far
    /// 1 while a format 1 recording is replayed, whose checksums cover less state; otherwise 2.
    const int checksum_version;

    /// These are reset before each update, so a scene sets them in every update that needs them.
    bool hides_cursor = false;
    bool takes_text = false; ///< enables text input; character keys then trigger no actions
    Rect text_input_area{};  ///< where text is being typed; the IME opens its candidate list there

    /// A game that opens files sets this to a function that throws `Error` for an invalid file. The
    /// FILE of `play` is checked before the window is shown, and then arrives as `input.dropped()`.
    std::function<void(const Path&)> check_file;

    /// The time for decorative animation. It stays 0 with the option `reduced_motion`.
    float ambient_seconds() const {
        return options->reduced_motion ? 0 : static_cast<float>(frame) / updates_per_second;
    }

    /// Switches the texts and the font. It does not change the player's options.
    void set_language(std::string_view code);

    /// The full path of a file of the game, such as "assets/hero.png".
    std::string path(std::string_view name) const { return to_utf8(config.directory / name); }

    /// Constructs a game-specific service, which outlives every scene.
    template <class Service, class... Arguments>
    Service& keep(Arguments&&... arguments) {
        auto service = std::make_shared<Service>(std::forward<Arguments>(arguments)...);
        services_.push_back(service);
        return *service;
    }

    /// Adds a game-specific toggle to the options screen, with the text `options.NAME`.
    void add_option(const std::string& name, bool default_value);
    bool option(std::string_view name) const;
    const NameMap<bool>& get_game_options() const { return game_options_; }
    /// The engine's actions and the game's, without the player's overrides.
    const Bindings& get_default_bindings() const { return default_bindings_; }

    void quit() { quitting_ = true; }
    /// Closes the window and runs the game `id`. This game restarts when that one ends.
    void launch(std::string id);
    bool is_quitting() const { return quitting_ || scenes.empty(); }
    const std::string& get_launch_request() const { return launch_request_; }

private:
    Bindings default_bindings_;
    NameMap<bool> game_options_;
    Watcher::Watch texts_watch_;
    std::vector<std::shared_ptr<void>> services_;
    bool quitting_ = false;
    std::string launch_request_;
};

/// Every game defines this. It adds the game's scenes, of which the first is the initial scene.
void set_up(App& app);

/// The name of the game's directory. `wick_add_game` defines it.
extern const char* const game_id;

} // namespace wick
