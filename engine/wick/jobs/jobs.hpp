#pragma once

#include <wick/core/function_ref.hpp>

#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace wick {

/// A job's work without its types, so that scheduling is compiled once.
class JobWork {
public:
    virtual ~JobWork() = default;
    /// Returns whether the work is complete.
    virtual bool step(int work_budget, const std::stop_token& stop) = 0;
    virtual float get_progress() const = 0;
};

/// Owns a running job. Destroying it cancels the job, and waits for its current step.
class JobHandle {
public:
    struct State;

    JobHandle() = default;
    explicit JobHandle(std::shared_ptr<State> state) : state_(std::move(state)) {}
    JobHandle(JobHandle&&) noexcept = default;
    JobHandle& operator=(JobHandle other) noexcept {
        state_.swap(other.state_);
        return *this;
    }
    ~JobHandle();

    /// Rethrows the work's exception once the job is delivered.
    bool is_delivered() const;
    float get_progress() const;

private:
    std::shared_ptr<State> state_;
};

/// Background work. Destroying it cancels the work.
template <class Result>
class Job {
public:
    /// Null until the update in which the completion is delivered. Rethrows the work's exception.
    const Result* result() const { return handle_.is_delivered() ? &**result_ : nullptr; }
    /// From 0 to 1. It depends on timing, so only `draw` may read it.
    float get_progress() const { return handle_.get_progress(); }

private:
    friend class Jobs;

    std::shared_ptr<std::optional<Result>> result_;
    JobHandle handle_;
};

/// Background work that keeps a run deterministic: its completion reaches the game as an event, so
/// a replay gets the result in the same frame. The work must be deterministic too, so limit it by
/// count, never by time, and give it copies of what it reads.
class Jobs {
public:
    Jobs();

    /// Calls `task.step(work_budget)` until it returns a value in its `std::optional`: on a thread,
    /// or between frames where there are no threads. A unit of work is about a microsecond, and the
    /// result must not depend on the budget. `task.get_progress()` returns 0 to 1.
    template <class Task, class Result = decltype(std::declval<Task&>().step(1))::value_type>
    Job<Result> start_incremental(Task task) {
        return start_steps<Result>(
            std::move(task),
            [](Task& self, int work_budget, const std::stop_token&) {
                return self.step(work_budget);
            },
            [](const Task& self) { return self.get_progress(); });
    }

    /// Calls `function(std::stop_token)`, which should check the token every few milliseconds.
    /// Where there are no threads, it blocks one frame for its whole duration.
    template <class Function, class Result = std::invoke_result_t<Function, std::stop_token>>
    Job<Result> start(Function function) {
        return start_steps<Result>(
            std::move(function),
            [](Function& self, int, const std::stop_token& stop) {
                return std::optional<Result>(std::in_place, self(stop));
            },
            [](const Function&) { return 0.0F; });
    }

    // The rest is for the runtime.

    /// Where there are no threads, runs one step of each job. Returns whether any work remains.
    bool step_between_frames();
    /// The id of the oldest job that is not yet delivered.
    std::optional<int> find_undelivered() const;
    /// The id of the oldest such job that has finished.
    std::optional<int> find_finished() const;
    /// Blocks until the job has finished, and calls `poll` every few milliseconds meanwhile.
    void wait_for(int id, FunctionRef<void()> poll);
    /// Waits for the job, and makes its result visible to the game.
    void deliver(int id);

private:
    template <class Result, class Task, class Step, class GetProgress>
    Job<Result> start_steps(Task task, Step /*step*/, GetProgress /*get_progress*/) {
        struct Work : JobWork {
            explicit Work(Task&& initial) : state(std::move(initial)) {}
            bool step(int work_budget, const std::stop_token& stop) override {
                std::optional<Result> value = Step()(state, work_budget, stop);
                if (value) result->emplace(std::move(*value));
                return result->has_value();
            }
            float get_progress() const override { return GetProgress()(state); }

            Task state;
            std::shared_ptr<std::optional<Result>> result =
                std::make_shared<std::optional<Result>>();
        };
        auto work = std::make_unique<Work>(std::move(task));
        Job<Result> job;
        job.result_ = work->result;
        job.handle_ = schedule(std::move(work));
        return job;
    }

    JobHandle schedule(std::unique_ptr<JobWork> work);

    bool uses_threads_;
    std::map<int, std::shared_ptr<JobHandle::State>> undelivered_;
    int next_id_ = 0;
};

} // namespace wick
