#include <wick/gl/side_context.hpp>

#include <wick/gl/objects.hpp>

#include <SDL.h>

#include <cstdlib>

namespace wick::gl {
namespace {

/// Restores the calling thread's current context. A job runs on the main thread if there is no
/// other.
class CurrentContextGuard {
public:
    explicit CurrentContextGuard(SDL_Window* fallback_window)
        : window_(SDL_GL_GetCurrentWindow()), context_(SDL_GL_GetCurrentContext()) {
        if (!context_) window_ = fallback_window;
    }
    ~CurrentContextGuard() {
        SDL_GL_MakeCurrent(window_, context_);
        if (!context_) SDL_TLSCleanup(); // SDL does this automatically only for its own threads
    }
    CurrentContextGuard(const CurrentContextGuard&) = delete;
    CurrentContextGuard& operator=(const CurrentContextGuard&) = delete;

private:
    SDL_Window* window_;
    SDL_GLContext context_;
};

} // namespace

SideContext::SideContext()
    : window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    if (!SDL_GL_GetCurrentContext() || is_gles_context()) return;
    window_.reset(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    if (!window_) return;
    // Under X11, Mesa reports an interval of 1 as -1, and setting -1 would allow tearing.
    const int swap_interval = std::abs(SDL_GL_GetSwapInterval());
    {
        const CurrentContextGuard guard(window_.get());
        SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
        context_.reset(SDL_GL_CreateContext(window_.get()));
        SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 0);
    }
    SDL_GL_SetSwapInterval(swap_interval); // with EGL, creating a context resets it
}

void SideContext::run(FunctionRef<void()> work) {
    if (!context_) return;
    const CurrentContextGuard guard(window_.get());
    if (SDL_GL_MakeCurrent(window_.get(), context_.get()) != 0) return;
    work();
    glFinish();
    check("running a job in a side context");
}

} // namespace wick::gl
