#include "search_driver.hpp"

namespace lumikins {

SearchDriver::SearchDriver(const World& world, const Search::Goal& goal, const Limits& limits)
    : search_(world, goal), work_limit_(limits.work),
      deadline_(std::chrono::steady_clock::now() + limits.timeout) {
    // Each thread has its own world and tables, so their number bounds the memory.
    constexpr int max_thread_count = 32;
    const int core_count = static_cast<int>(std::thread::hardware_concurrency());
    const int thread_count =
        std::clamp(limits.thread_count > 0 ? limits.thread_count : core_count, 1, max_thread_count);
    running_thread_count_ = thread_count;
    status_.is_running = true;
    for (int i = 0; i < thread_count; ++i) threads_.emplace_back([this] { run_thread(); });
}

SearchDriver::Status SearchDriver::wait_for_end(std::chrono::milliseconds timeout) const {
    std::unique_lock lock(status_mutex_);
    thread_exited_.wait_for(lock, timeout, [this] { return !status_.is_running; });
    if (exception_) std::rethrow_exception(exception_);
    return status_;
}

bool SearchDriver::should_stop() const {
    return is_stop_requested_ || search_.is_finished() || search_.work() >= work_limit_ ||
           std::chrono::steady_clock::now() >= deadline_;
}

void SearchDriver::run_thread() {
    std::exception_ptr exception;
    try {
        run_tasks();
    } catch (...) {
        exception = std::current_exception();
    }
    request_stop();
    const std::lock_guard lock(status_mutex_);
    if (exception) exception_ = exception;
    status_.is_running = --running_thread_count_ > 0;
    thread_exited_.notify_all();
}

void SearchDriver::run_tasks() {
    constexpr std::int64_t work_per_slice = 2000 * work_per_microsecond;
    search::SearchWorker worker(search_.problem());
    std::unique_lock lock(search_mutex_);
    while (!search_.is_ready() && !should_stop()) search_.precompute_column();
    while (!should_stop()) {
        worker.start_task(search_.create_task());
        while (!worker.is_task_done() && !should_stop()) {
            const std::int64_t max_work = std::min(work_per_slice, work_limit_ - search_.work());
            lock.unlock();
            const std::int64_t work = worker.advance(max_work);
            lock.lock();
            search_.add_work(work);
        }
        search_.merge_result(worker.take_result());
        publish_status();
    }
    publish_status();
}

void SearchDriver::publish_status() {
    const std::lock_guard lock(status_mutex_);
    status_ = {true, search_.work(), search_.evaluated_plan_count(), search_.best_orders()};
}

} // namespace lumikins
