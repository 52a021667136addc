#include <wick/runtime/window_size_store.hpp>

#include <wick/io/json.hpp>

#include <SDL_video.h>

namespace wick {

WindowSize WindowSize::read(const yaml::Node& root) {
    constexpr int max_side = 65535;
    root.format(1).keys({"format", "width", "height", "maximized"});
    return {{root["width"].integer({0, max_side}), root["height"].integer({0, max_side})},
            root["maximized"].flag(false)};
}

Json WindowSize::write() const {
    return Json::object(
        {{"format", 1}, {"width", size.x}, {"height", size.y}, {"maximized", maximized}});
}

WindowSizeStore::~WindowSizeStore() {
    if (current_ != *stored_)
        stored_.change([value = current_](WindowSize& stored) { stored = value; });
}

void WindowSizeStore::track(SDL_Window* window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) return;
    WindowSize seen{.maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0};
    if (seen.maximized && last_seen_)
        seen.size = last_seen_->size;
    else
        SDL_GetWindowSize(window, &seen.size.x, &seen.size.y);
    // Only changes count: the initial size may come from `--size`, or from the desktop's size.
    const WindowSize previous = std::exchange(last_seen_, seen).value_or(seen);
    if (seen.size != previous.size) current_.size = seen.size;
    if (seen.maximized != previous.maximized) current_.maximized = seen.maximized;
}

} // namespace wick
