#pragma once

#include <Sim/solver/plan_evaluator.hpp>

#include <wick/core/random.hpp>

#include <queue>
#include <unordered_map>

namespace lumikins::search {

/// A quality-diversity archive: it stores one plan for each niche, and selects the next parent.
class Archive {
public:
    /// Returns the work done.
    int add_plan(const Evaluation& evaluation, wick::Random& random);
    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }

    /// A plan with a low cost that has rarely been selected. The archive must not be empty.
    const Plan& select_parent();
    /// For crossover: a plan that reaches a rare feature cheaply.
    const Plan& select_donor(wick::Random& random) const;

private:
    /// The most significant kind of feature that a plan reached with a Pareto-minimal skill usage.
    enum class Novelty : std::uint8_t { major, minor, none };

    /// The terms of a priority function. Priorities are in hundredths of a skill, and the lowest is
    /// selected first. Several functions alternate, so that one heuristic error cannot stall the
    /// search.
    struct PriorityWeights {
        int heuristic_percent;
        int per_skill, exceeded_losses, minor_novelty, no_novelty;
        // Added each time that the selection count of the plan's cluster, or its own, doubles.
        int cluster_selections, own_selections;
    };

    struct Entry {
        Plan plan;
        int heuristic_cost, duration, skill_count;
        bool has_exceeded_losses;
        Novelty novelty;
        int* cluster_selection_count;
        int selection_count = 0;
    };

    /// A min-heap of priorities and entry indices. Priorities only rise, and are updated lazily.
    using Queue =
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;

    /// One feature, as reached with at most one level of `Evaluation::Losses`.
    struct NoveltyCell {
        std::vector<std::uint64_t> pareto_front; // of packed skill counts
        std::int64_t visit_count = 0;
        Queue plans; // only for a major feature
    };

    Novelty update_novelty_cells(const Evaluation& evaluation, int& work);
    static int compute_priority(const Entry& entry, const PriorityWeights& weights);
    int find_best_entry(Queue& queue, const PriorityWeights& weights) const;

    static const std::array<PriorityWeights, 2> queue_weights;
    static const PriorityWeights cell_weights;

    std::vector<Entry> entries_;
    std::unordered_map<std::uint64_t, int> entry_by_niche_, selection_count_by_cluster_;
    std::array<Queue, 2> queues_;
    std::vector<NoveltyCell> cells_;
    std::vector<int> occupied_cells_; // the cells whose `plans` are not empty
    std::vector<int> matched_cells_;  // the cells that the last evaluation belongs to
    std::size_t selection_count_ = 0, stored_item_count_ = 0;
};

} // namespace lumikins::search
