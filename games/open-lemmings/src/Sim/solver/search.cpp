#include <Sim/solver/search.hpp>

namespace lumikins {
namespace {

constexpr int platform_work_per_column = Terrain::height / 2;
constexpr int reachability_work_per_column = 5 * Terrain::height;

constexpr int min_archive_size_for_restarts = 1000;
constexpr int restart_percent = 50;
constexpr int min_restart_tasks = 60, max_restart_tasks = 32 * min_restart_tasks;

} // namespace

Search::Search(const World& world, const Goal& goal)
    : goal_(goal), problem_(world, goal), random_(goal.seed),
      work_(world.get_copy_work() + platform_work_per_column * world.level().width) {
    goal_.max_skills = std::min(goal.max_skills, world.remaining_skills().total());
}

void Search::advance(std::int64_t work) {
    for (const std::int64_t initial_work = work_; !is_finished() && work_ - initial_work < work;) {
        if (!is_ready()) {
            precompute_column();
            continue;
        }
        if (!worker_) worker_.emplace(problem_);
        if (!worker_->has_task()) worker_->start_task(create_task());
        add_work(worker_->advance(work - (work_ - initial_work)));
        if (worker_->is_task_done()) flush_task();
    }
}

void Search::flush_task() {
    if (worker_ && worker_->has_task()) merge_result(worker_->take_result());
}

bool Search::is_finished() const {
    // Without skills, the empty plan is the only one.
    const bool is_exhausted = goal_.max_skills < 0 || (goal_.max_skills == 0 && !archive_.empty());
    return (best_orders_ && !goal_.minimize_skills) || is_exhausted ||
           problem_.world.lost() > problem_.max_lost;
}

void Search::precompute_column() {
    problem_.precompute_column();
    work_ += reachability_work_per_column;
}

search::ExpansionTask Search::create_task() {
    search::ExpansionTask task{.parent = {},
                               .donors = {},
                               .max_skills = goal_.max_skills,
                               .restart_id = 0,
                               .seed = random_.next()};
    if (!last_winning_plan_.empty() && random_.below(16) == 0) {
        // A shorter win often shares a prefix with the longer one.
        task.parent = last_winning_plan_;
        task.parent.resize(random_.below(static_cast<int>(last_winning_plan_.size())) + 1);
        return task;
    }
    if (std::ssize(archive_) > min_archive_size_for_restarts &&
        random_.below(100) < restart_percent) {
        if (remaining_restart_tasks_ == 0) {
            // Restart lengths follow the ruler sequence: 1, 2, 1, 4, 1, 2, 1, 8, ...
            ++restart_id_;
            remaining_restart_tasks_ =
                std::min(min_restart_tasks * (restart_id_ & -restart_id_), max_restart_tasks);
            restart_archive_ = {};
        }
        --remaining_restart_tasks_;
        task.restart_id = restart_id_;
    }
    search::Archive& archive = task.restart_id > 0 ? restart_archive_ : archive_;
    if (archive.empty()) return task;
    task.parent = archive.select_parent();
    for (search::Plan& donor : task.donors) donor = archive_.select_donor(random_);
    return task;
}

void Search::merge_result(const search::ExpansionResult& result) {
    evaluated_plan_count_ += std::ssize(result.evaluations);
    for (const search::Evaluation& evaluation : result.evaluations) {
        if (evaluation.is_win && std::ssize(evaluation.plan) <= goal_.max_skills) {
            record_win(evaluation.plan);
        } else if (result.max_skills == goal_.max_skills) {
            work_ += archive_.add_plan(evaluation, random_);
            if (result.restart_id > 0 && result.restart_id == restart_id_) {
                work_ += restart_archive_.add_plan(evaluation, random_);
            }
        }
    }
}

void Search::record_win(const search::Plan& plan) {
    best_orders_.emplace();
    for (const search::Action& action : plan) {
        best_orders_->push_back(
            {.skill = action.skill, .lumikin = action.lumikin, .tick = action.tick});
    }
    last_winning_plan_ = plan;
    goal_.max_skills = static_cast<int>(plan.size()) - 1;
    // The archive's costs assume the previous `max_skills`.
    if (goal_.minimize_skills) archive_ = {};
    remaining_restart_tasks_ = 0;
}

} // namespace lumikins
