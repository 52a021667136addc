#pragma once

#include <Sim/solver/search.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace lumikins {

/// Runs a `Search` on its own threads. The destructor stops and joins them.
///
/// With several threads or a timeout, the result is not deterministic. For a deterministic result,
/// use one thread and a work limit, or call `Search::advance` directly.
class SearchDriver {
public:
    struct Limits {
        int thread_count = 0; // 0 means one for each core
        std::chrono::milliseconds timeout = std::chrono::hours(24 * 365);
        std::int64_t work = INT64_MAX;
    };

    struct Status {
        bool is_running;
        std::int64_t work, evaluated_plan_count;
        std::optional<std::vector<Step>> best_orders; // as `Search::best_orders`
    };

    SearchDriver(const World& world, const Search::Goal& goal, const Limits& limits);
    ~SearchDriver() { request_stop(); }
    SearchDriver(const SearchDriver&) = delete;
    SearchDriver& operator=(const SearchDriver&) = delete;

    /// Blocks until the search ends or `timeout` expires. Rethrows a search thread's exception.
    Status wait_for_end(std::chrono::milliseconds timeout) const;
    /// The search ends within a few milliseconds, and keeps its best result.
    void request_stop() { is_stop_requested_ = true; }

private:
    void run_thread();
    void run_tasks();
    // These two require `search_mutex_`.
    bool should_stop() const;
    void publish_status();

    std::mutex search_mutex_;
    Search search_;
    std::int64_t work_limit_;
    std::chrono::steady_clock::time_point deadline_;
    std::atomic<bool> is_stop_requested_ = false;

    mutable std::mutex status_mutex_;
    mutable std::condition_variable thread_exited_;
    Status status_{};
    int running_thread_count_ = 0;
    std::exception_ptr exception_;

    std::vector<std::jthread> threads_; // last, so that they are joined first
};

} // namespace lumikins
