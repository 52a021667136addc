#include <Service/medals.hpp>

#include <climits>

namespace lumikins {

MedalTargetTask::MedalTargetTask(Level level)
    : level_(std::move(level)), step_lists_{level_.solution},
      targets_{.score = {level_.save, INT_MAX}} {
    for (const Record& record : level_.records) step_lists_.push_back(record.steps);
    std::erase(step_lists_, std::vector<Step>{});
}

std::optional<MedalTargets> MedalTargetTask::step(int work_budget) {
    if (list_index_ == step_lists_.size()) return targets_;
    if (!evaluator_) evaluator_.emplace(World(level_), step_lists_[list_index_]);
    const std::optional<RunOutcome> outcome = evaluator_->step(work_budget);
    if (!outcome) return {};
    if (outcome->result == RunResult::won) {
        targets_.score = {std::max(targets_.score.saved, outcome->saved),
                          std::min(targets_.score.skills, outcome->skills_used)};
    }
    if (!outcome->has_ended && outcome->result != RunResult::lost) targets_.is_decided = false;
    evaluator_.reset();
    ++list_index_;
    return {};
}

float MedalTargetTask::get_progress() const {
    if (step_lists_.empty()) return 1;
    return (static_cast<float>(list_index_) + (evaluator_ ? evaluator_->get_progress() : 0)) /
           static_cast<float>(step_lists_.size());
}

MedalTargets compute_medal_targets(const Level& level) {
    for (MedalTargetTask task(level);;) {
        if (const std::optional<MedalTargets> targets = task.step(INT_MAX)) return *targets;
    }
}

Medals award_medals(std::optional<Score> score, const MedalTargets& targets) {
    if (!score) return {};
    return {true, targets.is_decided && score->saved >= targets.score.saved,
            targets.is_decided && score->skills <= targets.score.skills};
}

} // namespace lumikins
