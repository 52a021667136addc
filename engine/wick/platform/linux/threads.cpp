#include <wick/platform/threads.hpp>

#include <wick/core/error.hpp>
#include <wick/core/names.hpp>
#include <wick/platform/environment.hpp>

#include <algorithm>
#include <charconv>
#include <thread>

namespace wick {
namespace {

thread_local bool is_single_threaded = false;

} // namespace

SingleThreadedScope::SingleThreadedScope(bool is_active) : was_active_(is_single_threaded) {
    is_single_threaded |= is_active;
}

SingleThreadedScope::~SingleThreadedScope() {
    is_single_threaded = was_active_;
}

int get_extra_thread_count() {
    if (is_single_threaded) return 0;
    const std::string text = get_environment_variable("WICK_THREADS");
    if (text.empty()) return std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1);
    int count = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, count).ptr != end || count < 0)
        throw Error("WICK_THREADS must be a non-negative integer, not " + in_quotes(text));
    return count;
}

struct Thread::Native {
    std::jthread thread;
};

Thread::Thread(std::function<void()> function)
    : native_(std::make_unique<Native>(std::jthread(std::move(function)))) {}
Thread::~Thread() = default;
Thread::Thread(Thread&&) noexcept = default;

void sleep_for_seconds(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

} // namespace wick
