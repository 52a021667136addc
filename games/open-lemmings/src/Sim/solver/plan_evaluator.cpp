#include <Sim/solver/plan_evaluator.hpp>

#include <wick/core/hash.hpp>

namespace lumikins::search {
namespace {

using Outcome = Prediction::Outcome;
using Visitor = NoveltyFeatures::Visitor;

// Penalties that are added to the cost of a route's skills.
constexpr int assisted_route_penalty = 150; // the route must be opened from its far end
constexpr int spent_skills_penalty = 250;   // it needs skills already spent, perhaps on this route
// Another Lumikin has a cheaper route, which this one could be enabled to follow.
constexpr int follow_unskilled_penalty = 150, follow_skilled_penalty = 300;
constexpr int blocker_penalty = 100; // it must be freed first
constexpr int lost_agent_penalty = 200;

constexpr int min_route_cost = 70, no_route_cost = 900; // for an agent that is not yet saved
constexpr int infinite_cost = INT_MAX / 2;
constexpr int agent_group_work = 10;

} // namespace

Resumable<Evaluation> PlanEvaluator::evaluate_plan(PlanSimulator& simulator, int max_skills) {
    const World& world = simulator.world();
    Evaluation evaluation{.plan = simulator.executed_plan(), .features = simulator.features()};
    for (const Action& action : evaluation.plan) ++evaluation.used_skills[action.skill];
    evaluation.duration = world.tick() - problem_.get_start_tick();
    max_additional_skills_ = max_skills - evaluation.used_skills.total();
    co_await predict_groups(simulator, evaluation.features);
    evaluation.heuristic_cost =
        estimate_plan_cost(world, evaluation.features, evaluation.used_skills);

    // Predictions ignore traps, so a predicted win is verified under the real rules.
    if (world.saved() + count_agents(Outcome::saved) >= problem_.min_saved) {
        evaluation.is_win = co_await simulator.simulate_to_result();
        if (!evaluation.is_win)
            evaluation.heuristic_cost = std::max(evaluation.heuristic_cost, lost_agent_penalty);
    }
    evaluation.losses = world.lost() > problem_.max_lost ? Evaluation::Losses::exceeded
                        : world.lost() + count_agents(Outcome::lost) > problem_.max_lost
                            ? Evaluation::Losses::predicted_to_exceed
                            : Evaluation::Losses::within_limit;
    compute_hashes(evaluation);
    co_return evaluation;
}

void PlanEvaluator::compute_hashes(Evaluation& evaluation) const {
    wick::Hash hash;
    hash.add(evaluation.losses);
    for (const int count : evaluation.used_skills.counts) hash.add(count);
    for (const std::uint64_t word : evaluation.features.get_major_words()) hash.add(word);
    evaluation.cluster_hash = hash.value();
    // The set of grid cells in which trajectories end, regardless of which or how many agents do.
    std::vector<int> end_cells;
    for (const AgentGroup& group : groups_) {
        const Point end = group.prediction.end_position;
        end_cells.push_back((end.x + 1) / 24 * 64 + end.y / 12 * 2 + (group.is_blocker ? 1 : 0));
    }
    std::ranges::sort(end_cells);
    end_cells.erase(std::unique(end_cells.begin(), end_cells.end()), end_cells.end());
    for (const int cell : end_cells) hash.add(cell);
    if (!evaluation.plan.empty()) {
        const Action& action = evaluation.plan.back();
        hash.add(action.skill, action.x / 32, action.y / 16, action.facing);
    }
    evaluation.niche_hash = hash.add(evaluation.heuristic_cost / (skill_cost / 2)).value();
}

Resumable<> PlanEvaluator::predict_groups(PlanSimulator& simulator, NoveltyFeatures& features) {
    World& world = simulator.world();
    const auto charge_group = [&] {
        return meter_.charge(agent_group_work + predictor_.take_work() + simulator.take_work());
    };
    predictor_.clear();
    groups_.clear();
    const Level& level = world.level();
    const int hatch_count = static_cast<int>(level.hatches.size());
    for (int i = 0; i < hatch_count; ++i) {
        // How many of the first `total` Lumikins come from this hatch.
        const auto count_releases = [&](int total) {
            return (total + hatch_count - 1 - i) / hatch_count;
        };
        const Hatch& hatch = level.hatches[i];
        const Lumi released{.x = hatch.x, .y = hatch.y, .facing = hatch.facing};
        groups_.push_back(
            {.prediction = predictor_.predict_trajectory(world, released, features, true),
             .count = count_releases(level.lumikins) - count_releases(world.released()),
             .is_unskilled = true,
             .is_blocker = false});
        co_await charge_group();
    }
    for (const Lumi& lumi : world.lumikins()) {
        groups_.push_back(
            {.prediction = predictor_.predict_trajectory(world, lumi, features, false),
             .count = 1,
             .is_unskilled = !lumi.climbs && !lumi.glides,
             .is_blocker = lumi.state == State::block});
        co_await charge_group();
    }
    const SkillBudgetEncoding& encoding = problem_.budget_encoding;
    remaining_budgets_ = encoding.get_affordable_budgets(world.remaining_skills());
    initial_budgets_ = encoding.get_affordable_budgets(problem_.start.counters.skills);
    co_return {};
}

int PlanEvaluator::estimate_route_cost(const Prediction& prediction) const {
    if (prediction.outcome == Outcome::saved &&
        !(prediction.passes_trap && problem_.traps_block_route))
        return 0;
    const auto get_cost = [&](BudgetSet budgets, int max_skills) {
        const int skill_count = problem_.budget_encoding.get_min_cost(budgets);
        return skill_count > max_skills ? infinite_cost : skill_count * skill_cost;
    };
    const int cost = std::min(
        {get_cost(prediction.direct_budgets & remaining_budgets_, max_additional_skills_),
         get_cost(prediction.assisted_budgets & remaining_budgets_, max_additional_skills_) +
             assisted_route_penalty,
         get_cost(prediction.assisted_budgets & initial_budgets_, INT_MAX) + spent_skills_penalty,
         no_route_cost});
    return std::max(cost, min_route_cost) +
           std::min(prediction.min_exit_distance / 16, skill_cost / 2);
}

/// The average of the mean and the maximum cost, over the cheapest agents that the goal requires.
int PlanEvaluator::estimate_plan_cost(const World& world, NoveltyFeatures& features,
                                      const Skills& used_skills) {
    const Counters& initial = problem_.start.counters;
    int follower_cost = infinite_cost;
    const auto consider_leader = [&](int cost, bool is_unskilled) {
        follower_cost = std::min(follower_cost, cost + (is_unskilled ? follow_unskilled_penalty
                                                                     : follow_skilled_penalty));
        if (cost > 0) return;
        features.mark_exit(Visitor::any);
        if (is_unskilled) features.mark_exit(Visitor::unskilled);
    };
    if (const int saved = world.saved() - initial.saved; saved > 0) {
        consider_leader(0, saved > std::max(used_skills[Skill::climb], used_skills[Skill::glide]));
    }
    for (AgentGroup& group : groups_) {
        group.cost = estimate_route_cost(group.prediction);
        consider_leader(group.cost, group.is_unskilled);
    }

    const int hatch_count = static_cast<int>(world.level().hatches.size());
    int total_hatch_cost = 0;
    std::vector<std::pair<int, int>> costs; // each cost, and the number of agents that have it
    for (int i = 0; i < std::ssize(groups_); ++i) {
        const AgentGroup& group = groups_[i];
        // Agents from another hatch may be far from the leader's route.
        const int cost = std::min(group.cost, hatch_count > 1 ? (follower_cost + group.cost) / 2
                                                              : follower_cost);
        costs.emplace_back(cost + (group.is_blocker ? blocker_penalty : 0), group.count);
        if (i < hatch_count) total_hatch_cost += cost;
    }
    if (total_hatch_cost == 0) features.mark_exit(Visitor::released);
    costs.emplace_back(total_hatch_cost / std::max(hatch_count, 1) + lost_agent_penalty,
                       world.lost() - initial.lost);
    std::ranges::sort(costs);

    int missing_count = problem_.min_saved - world.saved(), max_cost = 0;
    std::int64_t total_cost = 0;
    for (const auto& [cost, count] : costs) {
        const int needed_count = std::min(count, missing_count);
        if (needed_count <= 0) continue;
        total_cost += needed_count * cost;
        max_cost = cost;
        missing_count -= needed_count;
    }
    return static_cast<int>(total_cost / std::max(problem_.min_saved - initial.saved, 1) +
                            max_cost) /
           2;
}

int PlanEvaluator::count_agents(Outcome outcome) const {
    int count = 0;
    for (const AgentGroup& group : groups_)
        count += group.prediction.outcome == outcome ? group.count : 0;
    return count;
}

} // namespace lumikins::search
