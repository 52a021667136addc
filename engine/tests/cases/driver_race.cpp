// Reproduces llvmpipe's fence race (see gl::FenceRetainer) by delaying its rasterizer threads just
// before they unlock a mutex. Only this test executable wraps the two pthread functions.
#include "support.hpp"

#include <wick/gl/layer.hpp>

#include <atomic>
#include <dlfcn.h>
#include <pthread.h>

using namespace test_support;

namespace {

std::atomic<bool> race_probe_enabled = false;
std::atomic<int> delayed_unlock_count = 0, destroyed_while_locked_count = 0;

using MutexFunction = int (*)(pthread_mutex_t*);

MutexFunction find_wrapped_function(const char* name) {
    return reinterpret_cast<MutexFunction>(dlsym(RTLD_NEXT, name));
}

bool is_rasterizer_thread() {
    std::array<char, 16> name{};
    pthread_getname_np(pthread_self(), name.data(), name.size());
    return std::string_view(name.data()).starts_with("llvmpipe");
}

} // namespace

extern "C" int pthread_mutex_unlock(pthread_mutex_t* mutex) noexcept {
    static const MutexFunction unlock = find_wrapped_function("pthread_mutex_unlock");
    if (race_probe_enabled && is_rasterizer_thread()) {
        ++delayed_unlock_count;
        std::this_thread::sleep_for(std::chrono::microseconds(300));
    }
    return unlock(mutex);
}

extern "C" int pthread_mutex_destroy(pthread_mutex_t* mutex) noexcept {
    static const MutexFunction destroy = find_wrapped_function("pthread_mutex_destroy");
    if (race_probe_enabled) {
        if (pthread_mutex_trylock(mutex) != 0) {
            ++destroyed_while_locked_count;
            pthread_mutex_lock(mutex); // so that a failing test does not corrupt the heap
        }
        pthread_mutex_unlock(mutex);
    }
    return destroy(mutex);
}

TEST_CASE("no fence is freed while a delayed rasterizer thread holds its mutex") {
    const bool custom_gl = GENERATE(false, true);
    CanvasFixture fixture(true, {96, 54});
    const std::array targets{fixture.graphics().target({9, 9}), fixture.graphics().target({9, 9})};
    // No pass samples another's target, which would make the driver wait. Passes are submitted
    // faster than they finish, so each finished one is recycled at once.
    const auto draw_passes = [&](Canvas& canvas, int count) {
        for (int i = 0; i < count; ++i) {
            const Image& target = targets[i % 2];
            if (custom_gl)
                gl::draw_in_depth(gl::Surface::of(*target.texture), [] {});
            else
                canvas.into(target, white, [] {});
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
    };
    fixture.paint([&](Canvas& canvas) { draw_passes(canvas, 600); }); // wraps the ring buffer

    destroyed_while_locked_count = 0;
    race_probe_enabled = true;
    for (int frame = 0; frame < 4; ++frame)
        fixture.paint([&](Canvas& canvas) { draw_passes(canvas, 50); });
    race_probe_enabled = false;
    CAPTURE(custom_gl, delayed_unlock_count.load());
    CHECK(destroyed_while_locked_count == 0);
}
