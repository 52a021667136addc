#pragma once

#include <wick/input/recorder.hpp>
#include <wick/runtime/display.hpp>
#include <wick/runtime/event_translator.hpp>
#include <wick/runtime/fixed_timestep.hpp>
#include <wick/runtime/game_instance.hpp>
#include <wick/runtime/window.hpp>
#include <wick/runtime/window_size_store.hpp>

namespace wick {

/// A game in a window. It has no loop of its own: the desktop's loop or a browser's animation
/// callback calls `run_frame`. It is the only code that reads the clock.
class WindowRuntime {
public:
    /// When `idle`, the window is hidden or unfocused, and the game is suspended.
    enum class Status { running, idle, finished };

    static constexpr int reload_interval_ms = 200;

    WindowRuntime(const Config& config, PlaySettings settings);

    /// Polls events, runs the updates that are due, and draws. It never sleeps or waits for an
    /// event. While idle, call it after each event and every `reload_interval_ms`.
    Status run_frame();

    /// Monotonic, in seconds.
    static double get_time();
    /// In seconds.
    double get_refresh_period() const;
    const App& get_app() const { return game_->app; }

private:
    bool reload_changed_files(double time);
    bool poll_events();
    void track_window_event(const SDL_Event& event);
    EventTranslator::Sizes get_sizes() const;
    bool is_hidden() const;
    bool is_idle() const;
    bool is_finished() const { return closed_ || game_->app.is_quitting(); }
    void run_update();
    void apply_app_state();
    void apply_text_input_state();

    Path data_directory_;
    WindowSizeStore size_store_; // outlives `recorder_`, so that its file is never recorded
    Display display_;
    std::optional<Recorder> recorder_;
    std::optional<FileSystemScope> recorded_files_;
    std::optional<GameInstance> game_;
    EventTranslator translator_;
    FixedTimestep timestep_;
    std::vector<Event> pending_events_;
    double last_frame_time_ = 0, last_reload_time_ = 0;
    std::optional<IntRect> text_input_area_; // as last passed to SDL
    bool closed_ = false, unfocused_ = false, fullscreen_ = false;
};

} // namespace wick
