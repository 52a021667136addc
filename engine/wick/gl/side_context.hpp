#pragma once

#include <wick/core/function_ref.hpp>

#include <memory>

struct SDL_Window;

namespace wick::gl {

/// A shared OpenGL context, in which a job can compile shaders while the game runs. Create and
/// destroy it on the main thread. Programs and textures are shared with the main context; meshes
/// are not.
class SideContext {
public:
    SideContext();

    /// Calls `work` with this context current. It does nothing if there is no shared context, as
    /// on OpenGL ES and WebGL.
    void run(FunctionRef<void()> work);

private:
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

} // namespace wick::gl
