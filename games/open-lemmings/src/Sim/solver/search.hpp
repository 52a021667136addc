#pragma once

#include <Sim/solver/archive.hpp>
#include <Sim/solver/search_worker.hpp>

namespace lumikins {

/// The solver: a heuristic search over plans, from any state of a level. It runs in slices of work.
/// On one thread, the result depends only on the total work, not on how it is sliced.
///
///     Search search(world);
///     search.advance(work_per_second);
///     if (search.best_orders()) show(search.best_orders()->front());
class Search {
public:
    using Goal = search::Goal;

    explicit Search(const World& world, const Goal& goal = {});

    /// Continues until it is finished, or has done `work` more work. It overshoots by about one
    /// tick or one predicted trajectory.
    void advance(std::int64_t work);
    /// Abandons the current task. A win that was still being shortened becomes `best_orders`.
    void flush_task();

    /// Whether the goal is met, or cannot be met: too many Lumikins are lost, or no skill remains.
    bool is_finished() const;
    /// The orders of the best win so far, each with its `lumikin` and `tick`. An empty list means
    /// that the level is won without any further skill.
    const std::optional<std::vector<Step>>& best_orders() const { return best_orders_; }
    /// All work so far, including the constructor's.
    std::int64_t work() const { return work_; }
    std::int64_t evaluated_plan_count() const { return evaluated_plan_count_; }

    // `advance` is built from these. For several threads, call `precompute_column` until
    // `is_ready`, give each thread a `SearchWorker`, and call the rest under a lock.
    void precompute_column();
    bool is_ready() const { return problem_.is_ready(); }
    const search::SearchProblem& problem() const { return problem_; }
    search::ExpansionTask create_task();
    void add_work(std::int64_t work) { work_ += work; }
    void merge_result(const search::ExpansionResult& result);

private:
    void record_win(const search::Plan& plan);

    Goal goal_;
    search::SearchProblem problem_;
    search::Archive archive_;
    // An early heuristic error can mislead an archive for a long time, so part of the work goes to
    // restarts from an empty archive. Their results are added to the main archive too.
    search::Archive restart_archive_;
    int restart_id_ = 0, remaining_restart_tasks_ = 0;
    std::optional<search::SearchWorker> worker_;
    wick::Random random_;
    search::Plan last_winning_plan_;
    std::optional<std::vector<Step>> best_orders_;
    std::int64_t work_, evaluated_plan_count_ = 0;
};

} // namespace lumikins
