#pragma once

#include <Service/level_io/score.hpp>
#include <Sim/run_outcome.hpp>

namespace lumikins {

/// For winning, for saving as many as the best known, and for using no more skills than it.
using Medals = std::array<bool, 3>;
inline constexpr std::array<std::string_view, 3> medal_names{"medal_win", "medal_saved",
                                                             "medal_skills"};

/// The best score of a level's stored solutions. If none of them wins, any win meets it.
struct MedalTargets {
    Score score;
    /// False if a stored solution reached the work limit before its end, so `score` may be too low.
    bool is_decided = true;
};

/// Simulates a level's solution and records. A task for `Jobs::start_incremental`.
class MedalTargetTask {
public:
    explicit MedalTargetTask(Level level);

    std::optional<MedalTargets> step(int work_budget);
    float get_progress() const;

private:
    Level level_;
    std::vector<std::vector<Step>> step_lists_;
    std::size_t list_index_ = 0;
    std::optional<RunEvaluator> evaluator_;
    MedalTargets targets_;
};

/// Runs a `MedalTargetTask` to completion on the calling thread.
MedalTargets compute_medal_targets(const Level& level);

/// Against undecided targets, only the medal for winning is awarded.
Medals award_medals(std::optional<Score> score, const MedalTargets& targets);

} // namespace lumikins
