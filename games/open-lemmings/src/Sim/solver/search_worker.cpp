#include <Sim/solver/search_worker.hpp>

#include <Sim/solver/plan_mutator.hpp>

#include <utility>

namespace lumikins::search {
namespace {

// Limits for one task. The work limit returns control to the archive even with a huge crowd.
constexpr std::size_t max_evaluation_count = 24;
constexpr int max_mutation_count = 100;
constexpr std::int64_t max_task_work = 7'000'000;

constexpr int table_allocation_work = 200'000, mutation_work = 20;

} // namespace

SearchWorker::SearchWorker(const SearchProblem& problem)
    : problem_(problem), simulator_(problem, meter_), evaluator_(problem, meter_),
      candidates_(problem), setup_work_(table_allocation_work + problem.world.get_copy_work()) {}

void SearchWorker::start_task(ExpansionTask task) {
    result_ = {.evaluations = {}, .max_skills = task.max_skills, .restart_id = task.restart_id};
    expansion_.emplace(expand_plan(std::move(task)));
}

std::int64_t SearchWorker::advance(std::int64_t work) {
    const std::int64_t initial_work = meter_.work();
    meter_.run_slice(work);
    return meter_.work() - initial_work;
}

ExpansionResult SearchWorker::take_result() {
    if (is_task_done()) expansion_->take_result(); // rethrows
    expansion_.reset();
    return std::move(result_);
}

Resumable<> SearchWorker::expand_plan(ExpansionTask task) {
    co_await meter_.charge(0); // suspends until `advance`
    co_await meter_.charge(std::exchange(setup_work_, 0));
    const std::int64_t work_limit = meter_.work() + max_task_work;
    wick::Random random(task.seed);
    candidates_.clear();
    co_await simulator_.simulate_parent(task.parent, &candidates_, random);
    const Skills remaining_skills = simulator_.world().remaining_skills();
    candidates_.build_lists(remaining_skills,
                            task.max_skills - static_cast<int>(task.parent.size()));

    PlanMutator mutator(problem_, task, candidates_, remaining_skills, random);
    for (int i = 0; i < max_mutation_count && result_.evaluations.size() < max_evaluation_count;
         ++i) {
        // The empty plan is the root of the search, so it has not been evaluated as a mutation.
        const std::optional<MutatedPlan> mutation = i == 0 && task.parent.empty()
                                                        ? MutatedPlan{{}, problem_.get_start_tick()}
                                                        : mutator.generate_mutation();
        co_await meter_.charge(mutation_work + std::ssize(task.parent) + candidates_.take_work());
        if (!mutation || std::ssize(mutation->plan) > task.max_skills) continue;
        if (i > 0 && !mark_tried(mutation->plan, task)) continue;
        Evaluation evaluation = co_await evaluate_mutation(*mutation, task.max_skills);
        result_.evaluations.push_back(std::move(evaluation));
        if (result_.evaluations.back().is_win) {
            co_await remove_redundant_actions(result_.evaluations.back(), task.max_skills, random);
            break;
        }
        if (meter_.work() > work_limit) break;
    }
    co_return {};
}

Resumable<Evaluation> SearchWorker::evaluate_mutation(const MutatedPlan& mutation, int max_skills) {
    co_await simulator_.simulate_mutation(mutation);
    co_return co_await evaluator_.evaluate_plan(simulator_, max_skills);
}

bool SearchWorker::mark_tried(const Plan& plan, const ExpansionTask& task) {
    wick::Hash hash;
    hash.add(task.max_skills, task.restart_id);
    for (const Action& action : plan) hash.add(action.skill, action.lumikin, action.x, action.tick);
    return std::exchange(tried_hashes_[hash.value() % tried_hashes_.size()], hash.value()) !=
           hash.value();
}

/// Greedily removes each action without which the plan still wins, from last to first.
Resumable<> SearchWorker::remove_redundant_actions(Evaluation& win, int max_skills,
                                                   wick::Random& random) {
    co_await simulator_.simulate_parent(win.plan, nullptr, random);
    for (auto i = std::ssize(win.plan) - 1; i >= 0; --i) {
        if (i >= std::ssize(win.plan)) continue;
        MutatedPlan mutation{win.plan, win.plan[i].tick};
        mutation.plan.erase(mutation.plan.begin() + i);
        Evaluation shorter = co_await evaluate_mutation(mutation, max_skills);
        if (shorter.is_win) win = std::move(shorter);
    }
    co_return {};
}

} // namespace lumikins::search
