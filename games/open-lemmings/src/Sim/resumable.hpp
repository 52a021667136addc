#pragma once

// Coroutines that suspend when a work budget is spent. They let a long computation be written as
// ordinary sequential code, and still be run in short slices on any thread.
//
//     Resumable<int> count_ticks(WorkMeter& meter, World& world) {
//         for (; !world.ended(); world.step()) co_await meter.charge(World::tick_work);
//         co_return world.tick();
//     }

#include <Sim/work.hpp>

#include <algorithm>
#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <utility>

namespace lumikins {

/// Counts the work of one call chain of `Resumable`s, and suspends it at the end of a slice.
class WorkMeter {
public:
    struct [[nodiscard]] Awaiter {
        WorkMeter* meter;

        bool await_ready() const { return meter->work_ < meter->slice_end_; }
        void await_suspend(std::coroutine_handle<> handle) const { meter->suspended_ = handle; }
        void await_resume() const {}
    };

    /// Adds `work`. Awaiting the result suspends the caller if the slice is spent.
    Awaiter charge(std::int64_t work) {
        work_ += work;
        return {this};
    }
    /// Resumes the suspended call chain until it returns, or has charged `work` more.
    void run_slice(std::int64_t work) {
        slice_end_ = work_ + work;
        std::exchange(suspended_, nullptr).resume();
        slice_end_ = 0;
    }
    std::int64_t work() const { return work_; }

private:
    std::int64_t work_ = 0, slice_end_ = 0;
    std::coroutine_handle<> suspended_;
};

/// The result of a `Resumable` that returns nothing: `co_return {};`.
struct NoResult {};

/// A coroutine that starts when it is called, and is awaited by its caller. Destroying it while it
/// is suspended cancels it.
template <class Result = NoResult>
class [[nodiscard]] Resumable {
public:
    struct promise_type {
        struct ResumeCaller : std::suspend_always {
            std::coroutine_handle<>
            await_suspend(std::coroutine_handle<promise_type> handle) const noexcept {
                return handle.promise().caller;
            }
        };

        Resumable get_return_object() {
            return Resumable(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_never initial_suspend() const noexcept { return {}; }
        ResumeCaller final_suspend() const noexcept { return {}; }
        void return_value(Result value) { result.emplace(std::move(value)); }
        void unhandled_exception() { exception = std::current_exception(); }

        std::coroutine_handle<> caller = std::noop_coroutine();
        std::optional<Result> result;
        std::exception_ptr exception;
    };

    Resumable(Resumable&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Resumable& operator=(Resumable other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Resumable() {
        if (handle_) handle_.destroy();
    }

    bool is_done() const { return handle_.done(); }
    /// Requires `is_done`. Rethrows the coroutine's exception.
    Result take_result() const {
        if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
        return std::move(*handle_.promise().result);
    }

    bool await_ready() const { return is_done(); }
    void await_suspend(std::coroutine_handle<> caller) const { handle_.promise().caller = caller; }
    Result await_resume() const { return take_result(); }

private:
    explicit Resumable(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

/// Adapts a `Resumable` to `Jobs::start_incremental`.
template <class Result>
class ResumableTask {
public:
    /// The first `step` calls `function(WorkMeter&)`, which stays alive until its `Resumable` is
    /// done. Progress is the fraction of `work_limit` that is charged.
    template <class Function>
    ResumableTask(std::int64_t work_limit, Function function)
        : work_limit_(work_limit), root_(call_when_resumed(*meter_, std::move(function))) {}

    /// `work_budget` is in microseconds. Do not call it again once it has returned the result.
    std::optional<Result> step(int work_budget) {
        meter_->run_slice(work_budget * work_per_microsecond);
        if (!root_.is_done()) return {};
        return root_.take_result();
    }
    float get_progress() const {
        return std::min(static_cast<float>(work()) / static_cast<float>(work_limit_), 1.0F);
    }
    std::int64_t work() const { return meter_->work(); }

private:
    template <class Function>
    static Resumable<Result> call_when_resumed(WorkMeter& meter, Function function) {
        co_await meter.charge(0);
        co_return co_await function(meter);
    }

    std::int64_t work_limit_;
    std::unique_ptr<WorkMeter> meter_ = std::make_unique<WorkMeter>(); // the frames refer to it
    Resumable<Result> root_;
};

} // namespace lumikins
