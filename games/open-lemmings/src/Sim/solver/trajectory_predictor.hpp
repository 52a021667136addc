#pragma once

#include <Sim/solver/novelty_features.hpp>
#include <Sim/solver/state_index_table.hpp>

#include <climits>
#include <utility>

namespace lumikins::search {

/// A summary of a Lumikin's future trajectory, if no further skill is assigned.
struct Prediction {
    enum class Outcome : std::uint8_t { cycle, saved, lost };

    Outcome outcome = Outcome::cycle;
    bool passes_trap = false;
    /// The budgets that suffice to reach an exit from some point of the trajectory.
    BudgetSet direct_budgets = 0, assisted_budgets = 0;
    int min_exit_distance = SHRT_MAX;
    /// The last position, or the bottom left corner of the cycle's bounding box.
    Point end_position{};
};

/// Predicts trajectories on constant terrain. Predictions are memoized at waypoints, so
/// trajectories that merge are followed once, and many Lumikins cost little more than one.
class TrajectoryPredictor {
public:
    explicit TrajectoryPredictor(const SearchProblem& problem) : problem_(problem) {}

    /// Discards the memoized predictions. Call it when the terrain has changed.
    void clear();
    /// Marks the waypoints that are not yet memoized in `features`. `is_from_hatch` says that
    /// `lumi` stands for all Lumikins that a hatch has yet to release.
    Prediction predict_trajectory(World& world, Lumi lumi, NoveltyFeatures& features,
                                  bool is_from_hatch);

    /// The work done since the previous call, apart from that of `World::predict_step`.
    std::int64_t take_work() { return std::exchange(work_, 0); }

private:
    Prediction make_waypoint(const Lumi& lumi) const;
    Prediction merge_cycle(std::span<const Prediction> cycle) const;
    /// Extends `prefix` with the trajectory that follows it.
    void append_suffix(Prediction& prefix, const Prediction& suffix) const;

    const SearchProblem& problem_;
    StateIndexTable waypoint_indices_;
    std::vector<Prediction> waypoints_;
    std::int64_t work_ = 0;
};

} // namespace lumikins::search
