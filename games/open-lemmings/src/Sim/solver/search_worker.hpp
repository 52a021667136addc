#pragma once

#include <Sim/solver/plan_evaluator.hpp>

namespace lumikins::search {

struct ExpansionResult {
    std::vector<Evaluation> evaluations;
    int max_skills = 0, restart_id = 0; // copied from the task
};

/// Evaluates mutations of one plan at a time, in slices of work. It shares only the immutable
/// `SearchProblem`, so each thread has its own worker.
class SearchWorker {
public:
    explicit SearchWorker(const SearchProblem& problem);
    SearchWorker(const SearchWorker&) = delete;
    SearchWorker& operator=(const SearchWorker&) = delete;

    /// The problem must be ready, and the worker must have no task.
    void start_task(ExpansionTask task);
    /// Continues the task until it is done, or for about `work`. Returns the work done.
    std::int64_t advance(std::int64_t work);
    bool has_task() const { return expansion_.has_value(); }
    bool is_task_done() const { return expansion_->is_done(); }
    /// Ends the task. If it is not done, the result holds the evaluations so far, and a win among
    /// them may have redundant actions.
    ExpansionResult take_result();

private:
    Resumable<> expand_plan(ExpansionTask task);
    Resumable<Evaluation> evaluate_mutation(const MutatedPlan& mutation, int max_skills);
    Resumable<> remove_redundant_actions(Evaluation& win, int max_skills, wick::Random& random);
    /// Returns false if this plan was tried recently.
    bool mark_tried(const Plan& plan, const ExpansionTask& task);

    const SearchProblem& problem_;
    WorkMeter meter_;
    PlanSimulator simulator_;
    PlanEvaluator evaluator_;
    CandidateIndex candidates_;
    /// A direct-mapped cache of plan hashes.
    std::vector<std::uint64_t> tried_hashes_ = std::vector<std::uint64_t>(1 << 18);
    std::int64_t setup_work_;
    ExpansionResult result_;
    std::optional<Resumable<>> expansion_;
};

} // namespace lumikins::search
