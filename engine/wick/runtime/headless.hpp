#pragma once

#include <wick/runtime/display.hpp>
#include <wick/runtime/game_instance.hpp>

namespace wick {

class SandboxFileSystem;

/// A run with no window and no audio, on player data that is discarded afterwards.
class Headless {
public:
    struct Settings {
        Int2 size{0, 0}; ///< of a frame in pixels; three times the view's by default
        /// The game's writes stay in memory. A test that inspects the files itself clears this.
        bool is_sandboxed = true;
        bool use_threads = true;
    };

    Headless(const Config& config, Recording script, const Settings& settings);
    Headless(const Config& config, Recording script, Int2 size = {0, 0})
        : Headless(config, std::move(script), Settings{.size = size}) {}
    ~Headless();

    App& app() { return get_game().app; }
    Canvas& canvas() { return get_game().canvas; }

    /// Runs one update, with the script's events for this frame followed by `events`.
    void step(std::span<const Event> events = {});
    /// Plays the whole script. Throws `CheckFailed` at the first frame whose checksum differs.
    void replay();
    void draw();
    /// Draws a frame and returns its pixels.
    Pixmap take_screenshot();
    /// Quits the game and starts it again with the same player data.
    void restart();
    std::uint16_t checksum() const { return game_->checksum(); }

    /// The player's files as the game now sees them.
    NameMap<std::string> get_saves();
    /// Whether the sandboxed game has read this native file.
    bool has_read(const Path& path) const;

private:
    /// A test may run two games at once, each with its own OpenGL context.
    GameInstance& get_game() {
        display_.activate();
        return *game_;
    }
    /// Makes this run's file system and thread setting current.
    struct Scope;

    Config config_;
    bool uses_threads_;
    Recording script_;
    std::size_t next_event_ = 0;
    std::vector<Event> due_events_;
    TemporaryDirectory temporary_directory_;
    std::unique_ptr<SandboxFileSystem> sandbox_;
    Display display_;
    std::optional<GameInstance> game_;
};

} // namespace wick
