#pragma once

#include <wick/platform/threads.hpp>

#include <exception>
#include <optional>
#include <utility>

namespace wick {

/// Starts a function early so that a later `wait` blocks for less time. Where there are no threads,
/// it runs inside `wait`. Unlike a job it emits no event, so `draw` may use it to fill a cache. The
/// function must not access files.
class AsyncTask {
public:
    explicit AsyncTask(std::function<void()> function) : function_(std::move(function)) {
        if (get_extra_thread_count() > 0) thread_.emplace([this] { run_once(); });
    }
    AsyncTask(const AsyncTask&) = delete;
    AsyncTask& operator=(const AsyncTask&) = delete;

    /// Returns when the function has finished, and rethrows its exception.
    void wait() {
        thread_.reset();
        run_once();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    void run_once() {
        try {
            if (function_) std::exchange(function_, nullptr)();
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    std::function<void()> function_;
    std::exception_ptr failure_;
    std::optional<Thread> thread_; // last, so that it is joined first
};

} // namespace wick
