#include <wick/runtime/window_runtime.hpp>

#include <wick/platform/locale.hpp>
#include <wick/platform/user_data.hpp>

#include <SDL.h>

namespace wick {
namespace {

constexpr double job_seconds_per_frame = 0.004; // used only where there are no threads

void set_icon(SDL_Window* window, const Path& path) {
    Pixmap icon = Pixmap::load(to_utf8(path));
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels().data(), icon.size().x, icon.size().y, 32,
                                           icon.size().x * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

} // namespace

WindowRuntime::WindowRuntime(const Config& config, PlaySettings settings)
    : data_directory_(get_user_data_directory(config.id)), size_store_(data_directory_),
      display_({.size = settings.size,
                .preferred_size = size_store_.get().size,
                .view = config.view,
                .window = true}) {
    if (!config.icon.empty()) set_icon(display_.get_window(), config.icon);

    settings.start.gl = display_.get_backend().has_gl();
    settings.start.system_language = get_preferred_languages();
    if (!settings.record.empty()) {
        recorder_.emplace(settings.record, config.id, settings.start);
        recorded_files_.emplace(
            recorder_->observe_files(data_directory_, {config.directory, get_engine_directory()}));
    }
    App& app =
        game_.emplace(config, settings.start, display_.get_backend(), data_directory_, true).app;
    if (!settings.file.empty()) {
        if (!app.check_file) throw Error(to_utf8(settings.file) + ": this game opens no files");
        app.check_file(settings.file);
        pending_events_.emplace_back(event::Dropped{to_utf8(make_absolute(settings.file))});
    }
    if (!settings.notice.empty()) app.notices.show(app.texts(settings.notice));

    translator_.detect_keyboard_layout(pending_events_);
    size_store_.track(display_.get_window());
    apply_app_state();
    display_.show();
    if (size_store_.get().maximized && settings.size.x == 0)
        SDL_MaximizeWindow(display_.get_window());
    last_frame_time_ = get_time();
}

WindowRuntime::Status WindowRuntime::run_frame() {
    const bool was_idle = is_idle();
    // Files are edited in another window, so hot reload must also work while idle.
    const bool reloaded = reload_changed_files(get_time());
    const bool had_events = poll_events();
    const double start_time = get_time();
    if (was_idle) last_frame_time_ = start_time;
    if (was_idle && !reloaded && !had_events) return Status::idle;

    const double elapsed = start_time - std::exchange(last_frame_time_, start_time);
    for (int count = timestep_.advance(elapsed); count > 0 && !game_->app.is_quitting(); --count)
        run_update();
    size_store_.track(display_.get_window());
    apply_app_state();
    if (is_finished()) return Status::finished;
    if (!is_hidden()) {
        game_->draw(display_.get_screen(), timestep_.get_interpolation_factor());
        game_->overlay.add_frame(elapsed * 1000, (get_time() - start_time) * 1000);
        display_.present();
    }
    const double job_deadline = get_time() + job_seconds_per_frame;
    while (game_->app.jobs.step_between_frames() && get_time() < job_deadline) {
    }
    return Status::running;
}

double WindowRuntime::get_time() {
    return static_cast<double>(SDL_GetPerformanceCounter()) / SDL_GetPerformanceFrequency();
}

double WindowRuntime::get_refresh_period() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display_.get_window()), &mode);
    return 1.0 / (mode.refresh_rate >= 24 ? mode.refresh_rate : updates_per_second);
}

/// Returns whether a file changed. Hot reload is off while recording, as it could not be replayed.
bool WindowRuntime::reload_changed_files(double time) {
    if (recorder_ || time - last_reload_time_ < reload_interval_ms / 1000.0) return false;
    last_reload_time_ = time;
    return game_->app.watcher.poll();
}

/// Returns whether there was an event.
bool WindowRuntime::poll_events() {
    bool had_events = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_events = true) {
        track_window_event(event);
        if (event.type == SDL_AUDIODEVICEREMOVED && !event.adevice.iscapture)
            game_->app.audio.handle_device_removal();
        if (unfocused_ && event.type == SDL_MOUSEMOTION) continue;
        translator_.translate(event, get_sizes(), pending_events_);
    }
    return had_events;
}

void WindowRuntime::track_window_event(const SDL_Event& event) {
    const auto is_window_event = [&](SDL_WindowEventID id) {
        return event.type == SDL_WINDOWEVENT && event.window.event == id;
    };
    // SDL sends SDL_QUIT only when the last window closes, and a side context has a hidden one.
    closed_ |= event.type == SDL_QUIT || is_window_event(SDL_WINDOWEVENT_CLOSE);
    unfocused_ |= is_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    if (is_window_event(SDL_WINDOWEVENT_FOCUS_GAINED) || event.type == SDL_MOUSEBUTTONDOWN ||
        event.type == SDL_FINGERDOWN || event.type == SDL_DROPFILE) {
        unfocused_ = false;
    }
}

EventTranslator::Sizes WindowRuntime::get_sizes() const {
    EventTranslator::Sizes sizes{game_->app.config.view, {}, display_.get_size()};
    SDL_GetWindowSize(display_.get_window(), &sizes.window.x, &sizes.window.y);
    return sizes;
}

bool WindowRuntime::is_hidden() const {
    return SDL_GetWindowFlags(display_.get_window()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

/// The game is suspended only after it has had the updates in which to open its pause screen.
bool WindowRuntime::is_idle() const {
    return (unfocused_ || is_hidden()) && pending_events_.empty() && game_->app.scenes.is_settled();
}

void WindowRuntime::run_update() {
    if (const auto job = game_->app.jobs.find_finished())
        pending_events_.emplace_back(event::JobEnded{*job});
    // Record first, so that the recording of a crash has the events that caused it.
    if (recorder_) {
        for (const Event& event : pending_events_) recorder_->add(event);
    }
    game_->step(pending_events_);
    if (recorder_) recorder_->end_frame(game_->checksum());
    pending_events_.clear();
}

void WindowRuntime::apply_app_state() {
    App& app = game_->app;
    SDL_Window* window = display_.get_window();
    if (std::exchange(fullscreen_, app.options->fullscreen) != app.options->fullscreen)
        SDL_SetWindowFullscreen(window, fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (const std::string_view title = app.texts.or_plain(app.config.title);
        title != SDL_GetWindowTitle(window))
        SDL_SetWindowTitle(window, std::string(title).c_str());
    apply_text_input_state();
    SDL_ShowCursor(app.hides_cursor ? SDL_DISABLE : SDL_ENABLE);
    const bool in_background = unfocused_ || is_hidden();
    app.audio.set_suspended(in_background);
    // Desktops do not count gamepad input as activity, so the foreground inhibits the screensaver.
    in_background ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
}

void WindowRuntime::apply_text_input_state() {
    const App& app = game_->app;
    if (app.takes_text != (SDL_IsTextInputActive() == SDL_TRUE)) {
        app.takes_text ? SDL_StartTextInput() : SDL_StopTextInput();
        text_input_area_.reset();
    }
    if (!app.takes_text) return;
    const IntRect area = to_window_area(app.text_input_area, get_sizes());
    if (std::exchange(text_input_area_, area) == area) return;
    const SDL_Rect rect{area.x, area.y, area.w, area.h};
    SDL_SetTextInputRect(&rect);
}

} // namespace wick
