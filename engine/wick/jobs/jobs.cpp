#include <wick/jobs/jobs.hpp>

#include <wick/platform/file_system.hpp>
#include <wick/platform/threads.hpp>

#include <atomic>

namespace wick {

struct JobHandle::State {
    static constexpr int work_budget = 2'000;

    std::unique_ptr<JobWork> work;
    std::stop_source cancellation;
    std::exception_ptr failure;
    std::atomic<float> progress = 0;
    std::atomic<bool> finished = false;
    bool delivered = false;
    std::optional<Thread> thread;

    void run_step() {
        bool complete = true;
        try {
            complete = work->step(work_budget, cancellation.get_token());
            progress = complete ? 1 : work->get_progress();
        } catch (...) {
            failure = std::current_exception();
        }
        if (!complete) return;
        work.reset();
        finished = true;
    }
};

JobHandle::~JobHandle() {
    if (!state_) return;
    state_->cancellation.request_stop();
    state_->thread.reset();
    state_->work.reset();
    state_->finished = true;
}

bool JobHandle::is_delivered() const {
    if (!state_ || !state_->delivered) return false;
    if (state_->failure) std::rethrow_exception(state_->failure);
    return true;
}

float JobHandle::get_progress() const {
    return state_ ? state_->progress.load() : 0;
}

Jobs::Jobs() : uses_threads_(get_extra_thread_count() > 0) {}

JobHandle Jobs::schedule(std::unique_ptr<JobWork> work) {
    const auto state = std::make_shared<JobHandle::State>();
    state->work = std::move(work);
    if (uses_threads_) {
        state->thread.emplace([&job = *state, &file_system = get_current_file_system()] {
            const FileSystemScope scope(file_system);
            do job.run_step();
            while (!job.finished && !job.cancellation.stop_requested());
        });
    }
    undelivered_[next_id_++] = state;
    return JobHandle(state);
}

bool Jobs::step_between_frames() {
    if (uses_threads_) return false;
    bool work_remains = false;
    for (const auto& [id, job] : undelivered_) {
        if (!job->finished) job->run_step();
        work_remains |= !job->finished;
    }
    return work_remains;
}

std::optional<int> Jobs::find_undelivered() const {
    return undelivered_.empty() ? std::nullopt : std::optional(undelivered_.begin()->first);
}

std::optional<int> Jobs::find_finished() const {
    for (const auto& [id, job] : undelivered_) {
        if (job->finished) return id;
    }
    return {};
}

void Jobs::wait_for(int id, FunctionRef<void()> poll) {
    const auto found = undelivered_.find(id);
    if (found == undelivered_.end()) return;
    for (JobHandle::State& job = *found->second; !job.finished; poll())
        uses_threads_ ? sleep_for_seconds(0.001) : job.run_step();
}

void Jobs::deliver(int id) {
    wait_for(id, [] {});
    if (const auto job = undelivered_.extract(id)) job.mapped()->delivered = true;
}

} // namespace wick
