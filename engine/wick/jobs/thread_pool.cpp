#include <wick/jobs/thread_pool.hpp>

#include <wick/core/error.hpp>
#include <wick/platform/threads.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

namespace wick {

struct ThreadPool::State {
    std::mutex mutex;
    std::condition_variable work_available, loop_finished;
    const Work* work = nullptr;
    int item_count = 0, started_count = 0, finished_count = 0;
    bool is_stopping = false;
    std::exception_ptr failure;
    std::vector<Thread> threads;

    ~State() {
        {
            const std::scoped_lock lock(mutex);
            is_stopping = true;
        }
        work_available.notify_all();
    }

    void run_items(std::unique_lock<std::mutex>& lock, int worker) {
        while (started_count < item_count) {
            const int item = started_count++;
            lock.unlock();
            std::exception_ptr thrown;
            try {
                (*work)(item, worker);
            } catch (...) {
                thrown = std::current_exception();
            }
            lock.lock();
            if (thrown) failure = thrown;
            if (++finished_count == item_count) loop_finished.notify_one();
        }
    }

    void run_worker(int worker) {
        std::unique_lock lock(mutex);
        while (!is_stopping) {
            run_items(lock, worker);
            if (!is_stopping) work_available.wait(lock);
        }
    }
};

ThreadPool::ThreadPool() : state_(std::make_unique<State>()) {
    const int thread_count = std::min(get_extra_thread_count(), max_worker_count - 1);
    for (int worker = 1; worker <= thread_count; ++worker)
        state_->threads.emplace_back([&state = *state_, worker] { state.run_worker(worker); });
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::each(int item_count, Work work) {
    State& state = *state_;
    std::unique_lock lock(state.mutex);
    if (state.finished_count < state.item_count)
        throw Error("ThreadPool::each was called during another loop; it is not reentrant");
    state.work = &work;
    state.item_count = item_count;
    state.started_count = state.finished_count = 0;
    if (item_count > 1) state.work_available.notify_all();
    state.run_items(lock, 0);
    state.loop_finished.wait(lock, [&] { return state.finished_count == state.item_count; });
    if (state.failure) std::rethrow_exception(std::exchange(state.failure, nullptr));
}

} // namespace wick
