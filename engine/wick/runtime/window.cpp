#include <wick/runtime/window.hpp>

#include <wick/platform/threads.hpp>
#include <wick/runtime/window_runtime.hpp>

#include <SDL_events.h>

namespace wick {

std::string play_in_window(const Config& config, PlaySettings settings) {
    const auto runtime = std::make_unique<WindowRuntime>(config, std::move(settings));
    while (true) {
        const double start_time = WindowRuntime::get_time();
        switch (runtime->run_frame()) {
        case WindowRuntime::Status::running:
            // This caps the frame rate without vsync. With it, the time has already passed.
            sleep_for_seconds(start_time + runtime->get_refresh_period() * 0.97 -
                              WindowRuntime::get_time());
            break;
        case WindowRuntime::Status::idle:
            SDL_WaitEventTimeout(nullptr, WindowRuntime::reload_interval_ms);
            break;
        case WindowRuntime::Status::finished: return runtime->get_app().get_launch_request();
        }
    }
}

} // namespace wick
