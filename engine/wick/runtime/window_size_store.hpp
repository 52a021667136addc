#pragma once

#include <wick/core/geometry.hpp>
#include <wick/io/saves.hpp>

struct SDL_Window;

namespace wick {

/// The contents of `window.json`.
struct WindowSize {
    Int2 size{0, 0}; ///< when neither maximized nor fullscreen; zero if never resized
    bool maximized = false;

    static WindowSize read(const yaml::Node& root);
    Json write() const;
    friend bool operator==(const WindowSize&, const WindowSize&) = default;
};

/// Remembers the size to which the player resized the window. It is separate from `Options`, which
/// are part of recordings and their checksums.
class WindowSizeStore {
public:
    explicit WindowSizeStore(const Path& data_directory)
        : saves_(data_directory), stored_(saves_, "window.json"), current_(*stored_) {}
    /// Writes the file if the size has changed.
    ~WindowSizeStore();

    const WindowSize& get() const { return current_; }
    /// Call this in each frame.
    void track(SDL_Window* window);

private:
    Saves saves_;
    Saved<WindowSize> stored_;
    WindowSize current_;
    std::optional<WindowSize> last_seen_;
};

} // namespace wick
