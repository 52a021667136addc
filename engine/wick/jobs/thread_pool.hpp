#pragma once

#include <wick/core/function_ref.hpp>

#include <memory>

namespace wick {

/// Runs a parallel for loop on the calling thread and a few workers, of which there may be none.
/// A loop allocates nothing.
class ThreadPool {
public:
    static constexpr int max_worker_count =
        4; ///< the caller included; drawing gains little from more
    /// `worker` is below `max_worker_count`, and differs between any two concurrent calls.
    using Work = FunctionRef<void(int item, int worker)>;

    ThreadPool();
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Calls `work` for each item below `item_count` and waits for all of them, then rethrows any
    /// exception. Call it from the main thread, and not from within `work`.
    void each(int item_count, Work work);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace wick
