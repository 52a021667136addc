#include <wick/runtime/display.hpp>

#include <wick/core/error.hpp>
#include <wick/gfx/software/software_backend.hpp>
#include <wick/gl/gl_backend.hpp>
#include <wick/gl/objects.hpp>
#include <wick/platform/environment.hpp>
#include <wick/platform/memory.hpp>

#include <SDL.h>

#include <cmath>

namespace wick {
namespace {

bool is_gl_allowed() {
    return get_environment_variable("WICK_GL") != "0";
}

/// The default is the largest integer multiple of `view` that leaves a margin on the desktop, up to
/// a width of about 1440.
Int2 choose_window_size(Int2 view, Int2 preferred_size) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    if (preferred_size.x > 0 && preferred_size.y > 0)
        return {std::min(preferred_size.x, desktop.w), std::min(preferred_size.y, desktop.h)};
    const float max_scale = std::max(1440.0F, desktop.w * 0.6F) / view.x;
    const float scale =
        std::min({max_scale, desktop.w * 0.95F / view.x, desktop.h * 0.92F / view.y});
    return {Vec2(view) * (scale >= 2 ? std::floor(scale) : scale)};
}

bool has_native_format(const SDL_Surface& surface) {
    return surface.format->format == SDL_PIXELFORMAT_RGB888;
}

} // namespace

/// Initializes SDL's video if it is needed, and always its events, which deliver Ctrl-C.
class Display::VideoSubsystem {
public:
    VideoSubsystem(bool on_screen, bool gl) {
        SDL_InitSubSystem(SDL_INIT_EVENTS);
        if (!on_screen && !gl) return;
        if (!on_screen)
            SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        // The bypass would make KWin disable compositing for the whole desktop.
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        // Deliver IME compositions of any length, and let the IME draw its candidate list.
        SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
        SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) driver = SDL_GetCurrentVideoDriver();
    }
    ~VideoSubsystem() {
        if (!driver.empty()) SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_QuitSubSystem(SDL_INIT_EVENTS);
    }

    std::string driver;
};

Display::Display(const Settings& settings)
    : settings_(settings), window_(nullptr, SDL_DestroyWindow),
      context_(nullptr, SDL_GL_DeleteContext) {
    configure_malloc();
    const bool gl = settings.gl && is_gl_allowed();
    video_ = std::make_unique<VideoSubsystem>(settings.window, gl);
    if (settings.window) {
        // With no display SDL picks a driver that shows nothing, and the game would run for ever.
        const std::string& driver = video_->driver;
        if (driver.empty() || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            throw Error(
                "there is no display to open a window on; `shot` takes a screenshot without one");
        }
        if (settings.size.x == 0)
            settings_.size = choose_window_size(settings.view, settings.preferred_size);
    }
    if (gl && !video_->driver.empty() && create_gl_context()) {
        backend_ = gl::make_backend();
        return;
    }
    context_.reset();
    window_.reset();
    backend_ = software::make_backend();
    if (!settings.window) return;
    if (video_->driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    create_window(0);
    if (!window_) throw Error(std::string("cannot open a window: ") + SDL_GetError());
}

Display::~Display() {
    activate();
}

void Display::activate() {
    if (context_) SDL_GL_MakeCurrent(window_.get(), context_.get());
}

bool Display::create_gl_context() {
    const bool es = get_environment_variable("WICK_GL") == "es";
    const int minor_version = es ? 0 : 3;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // a gl::Layer has its own depth buffer
    create_window(SDL_WINDOW_OPENGL);
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) return false;
    const auto load_functions = es ? gladLoadGLES2 : gladLoadGL;
    if (load_functions(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) <
        GLAD_MAKE_VERSION(3, minor_version)) {
        return false;
    }
    if (settings_.window) SDL_GL_SetSwapInterval(1);
    return true;
}

void Display::create_window(unsigned flags) {
    const Int2 size = settings_.window ? settings_.size : Int2(16);
    window_.reset(SDL_CreateWindow(
        "", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
}

Int2 Display::get_size() const {
    Int2 size = settings_.size;
    if (get_window()) SDL_GetWindowSizeInPixels(get_window(), &size.x, &size.y);
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

Texture& Display::get_screen() {
    if (get_window() && !context_) return get_window_surface();
    if (!screen_ || screen_->size() != get_size()) {
        screen_ = get_window()
                      ? std::make_shared<gl::Surface>(gl::get_driver_state(*backend_), get_size(),
                                                      gl::Surface::Kind::window)
                      : backend_->create_texture(get_size());
    }
    return *screen_;
}

/// The software back end draws directly into the window's surface, unless that has another pixel
/// format.
Texture& Display::get_window_surface() {
    const SDL_Surface* surface = SDL_GetWindowSurface(get_window());
    if (!surface) throw Error(std::string("cannot draw in the window: ") + SDL_GetError());
    const Int2 size{surface->w, surface->h};
    const bool direct = has_native_format(*surface);
    if (!screen_ || screen_->size() != size || surface_pixels_ != surface->pixels) {
        surface_pixels_ = surface->pixels;
        screen_ = direct ? software::wrap_in_texture(static_cast<Pixel*>(surface->pixels), size,
                                                     surface->pitch / 4)
                         : backend_->create_texture(size);
    }
    return *screen_;
}

void Display::show() {
    if (get_window()) SDL_ShowWindow(get_window());
}

void Display::present() {
    if (context_) {
        // The check stalls the pipeline. An error stays recorded, so a window checks only rarely.
        constexpr unsigned frames_per_check = 256;
        if (!get_window() || presented_frame_count_++ % frames_per_check == 0) gl::check("drawing");
        if (get_window()) SDL_GL_SwapWindow(get_window());
    } else if (SDL_Surface* surface = get_window() ? SDL_GetWindowSurface(get_window()) : nullptr) {
        if (!has_native_format(*surface)) {
            const Pixmap frame = screen_->read();
            SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGB888, frame.pixels().data(),
                              frame.size().x * 4, surface->format->format, surface->pixels,
                              surface->pitch);
        }
        SDL_UpdateWindowSurface(get_window());
    }
}

} // namespace wick
