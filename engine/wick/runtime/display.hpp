#pragma once

#include <wick/gfx/backend.hpp>

struct SDL_Window;

namespace wick {

/// The output of rendering: a window, or an offscreen texture. It owns the back end, which is
/// OpenGL if that is requested and available, and `WICK_GL` is not 0. `WICK_GL=es` selects OpenGL
/// ES 3.0.
class Display {
public:
    struct Settings {
        Int2 size{0, 0};           ///< zero, for a window, selects `preferred_size`
        Int2 preferred_size{0, 0}; ///< limited to the desktop; zero selects a default for `view`
        Int2 view{0, 0};
        bool window = false;
        bool gl = true;
    };

    explicit Display(const Settings& settings);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    /// Makes this display's OpenGL context current.
    void activate();
    Backend& get_backend() { return *backend_; }
    /// In pixels. It follows the window's size.
    Int2 get_size() const;
    /// The render target for the next frame.
    Texture& get_screen();
    /// Shows the frame. Throws `Error` for an OpenGL error: at once if offscreen, and within a few
    /// seconds in a window.
    void present();
    /// The window is hidden until this is called.
    void show();
    /// Null unless `Settings::window` is set.
    SDL_Window* get_window() const { return settings_.window ? window_.get() : nullptr; }

private:
    class VideoSubsystem;

    bool create_gl_context();
    void create_window(unsigned flags);
    Texture& get_window_surface();

    Settings settings_;
    std::unique_ptr<VideoSubsystem> video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
    std::unique_ptr<Backend> backend_;
    std::shared_ptr<Texture> screen_;
    unsigned presented_frame_count_ = 0;
    const void* surface_pixels_ = nullptr; // the window surface's, when `screen_` was created
};

} // namespace wick
