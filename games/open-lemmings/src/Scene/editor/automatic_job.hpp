#pragma once

#include <wick/app/app.hpp>

namespace lumikins::editor {

/// An incremental job that the editor starts without a user action. Recordings identify jobs by
/// their start order, and format 1 recordings contain no such jobs, so while one is replayed the
/// task runs synchronously instead.
template <class Result>
class AutomaticJob {
public:
    template <class Task>
    AutomaticJob(wick::App& app, Task task) {
        if (app.checksum_version >= 2)
            job_ = app.jobs.start_incremental(std::move(task));
        else
            while (!synchronous_result_) synchronous_result_ = task.step(synchronous_work_budget);
    }

    /// Returns null until the task has finished.
    const Result* get_result() const { return job_ ? job_->result() : &*synchronous_result_; }

private:
    static constexpr int synchronous_work_budget = 1'000'000;

    std::optional<wick::Job<Result>> job_;
    std::optional<Result> synchronous_result_;
};

} // namespace lumikins::editor
