#pragma once

#include <functional>
#include <memory>

namespace wick {

/// How many threads can usefully run beside the main one: at least 1 where there are threads, and
/// 0 where there are none. The environment variable `WICK_THREADS` overrides it.
int get_extra_thread_count();

/// While it lives, `get_extra_thread_count` returns 0 on this thread.
class SingleThreadedScope {
public:
    explicit SingleThreadedScope(bool is_active);
    ~SingleThreadedScope();
    SingleThreadedScope(const SingleThreadedScope&) = delete;
    SingleThreadedScope& operator=(const SingleThreadedScope&) = delete;

private:
    bool was_active_;
};

/// Runs a function on a new thread, which the destructor joins.
class Thread {
public:
    explicit Thread(std::function<void()> function);
    ~Thread();
    Thread(Thread&&) noexcept;

private:
    struct Native;

    std::unique_ptr<Native> native_;
};

/// Returns at once if `seconds` is not positive.
void sleep_for_seconds(double seconds);

} // namespace wick
