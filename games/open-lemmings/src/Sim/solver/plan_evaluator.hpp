#pragma once

#include <Sim/solver/plan_simulator.hpp>
#include <Sim/solver/trajectory_predictor.hpp>

namespace lumikins::search {

/// Heuristic costs are in hundredths of a skill.
inline constexpr int skill_cost = 100;

/// The result of simulating one plan.
struct Evaluation {
    /// The number of lost Lumikins, relative to `SearchProblem::max_lost`.
    enum class Losses : std::uint8_t { exceeded, predicted_to_exceed, within_limit };

    Plan plan;
    NoveltyFeatures features;
    Skills used_skills{};
    bool is_win = false;
    int heuristic_cost = 0; // an estimate of what a win still needs
    int duration = 0;       // ticks until the plan is quiescent
    Losses losses = Losses::within_limit;
    std::uint64_t cluster_hash =
        0;                        // equal for plans with the same skills, losses and major features
    std::uint64_t niche_hash = 0; // equal for plans that the archive treats as duplicates
};

/// Computes the heuristic: predicts each agent's trajectory on the final terrain of a plan, and
/// looks up in the reachability tables what it still needs to reach an exit.
class PlanEvaluator {
public:
    /// Both arguments must outlive the evaluator.
    PlanEvaluator(const SearchProblem& problem, WorkMeter& meter)
        : problem_(problem), meter_(meter), predictor_(problem) {}

    /// Evaluates the last run of `simulator`. A win may use `max_skills` in total.
    Resumable<Evaluation> evaluate_plan(PlanSimulator& simulator, int max_skills);

private:
    /// Lumikins that share one prediction.
    struct AgentGroup {
        Prediction prediction;
        int count;
        bool is_unskilled, is_blocker;
        int cost = 0;
    };

    Resumable<> predict_groups(PlanSimulator& simulator, NoveltyFeatures& features);
    int estimate_route_cost(const Prediction& prediction) const;
    int estimate_plan_cost(const World& world, NoveltyFeatures& features,
                           const Skills& used_skills);
    int count_agents(Prediction::Outcome outcome) const;
    void compute_hashes(Evaluation& evaluation) const;

    const SearchProblem& problem_;
    WorkMeter& meter_;
    TrajectoryPredictor predictor_;
    /// One group for each hatch's unreleased Lumikins, then one for each active Lumikin.
    std::vector<AgentGroup> groups_;
    BudgetSet remaining_budgets_ = 0, initial_budgets_ = 0;
    int max_additional_skills_ = 0;
};

} // namespace lumikins::search
