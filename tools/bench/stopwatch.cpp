// Loaded into a game with LD_PRELOAD. For each frame that the game shows, it prints the
// monotonic clock and how long the game has slept since the frame before, in seconds.
#include <chrono>
#include <cstdio>
#include <dlfcn.h>
#include <thread>
#include <unistd.h>

namespace {

thread_local double slept = 0;

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

template <class Result, class... Arguments>
Result show(const char* name, Arguments... arguments) {
    struct Report {
        ~Report() {
            dprintf(STDOUT_FILENO, "shown %f %f\n", now(), slept);
            slept = 0;
        }
    } const afterwards;
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

extern "C" {

// SDL 1.2, as Pingus has it.
int SDL_Flip(void* screen) {
    return show<int>(__func__, screen);
}
void SDL_GL_SwapBuffers() {
    show<void>(__func__);
}
void SDL_Delay(unsigned milliseconds) {
    const double start = now();
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    slept += now() - start;
}

// SDL 2.
int SDL_UpdateWindowSurface(void* window) {
    return show<int>(__func__, window);
}
void SDL_GL_SwapWindow(void* window) {
    show<void>(__func__, window);
}
}
