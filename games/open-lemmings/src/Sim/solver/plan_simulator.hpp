#pragma once

#include <Sim/resumable.hpp>
#include <Sim/solver/candidate_index.hpp>
#include <Sim/solver/novelty_features.hpp>
#include <Sim/solver/plan.hpp>

namespace lumikins::search {

/// Executes plans under the real rules, on its own copy of the world. A plan is quiescent when all
/// its actions are executed or expired, and the terrain and the blockers no longer change.
class PlanSimulator {
public:
    /// Both arguments must outlive the simulator.
    PlanSimulator(const SearchProblem& problem, WorkMeter& meter);

    /// Runs `plan` unchanged until it is quiescent, and stores checkpoints for its mutations. If
    /// `candidates` is not null, it records every tick, and the run continues while it finds more.
    Resumable<> simulate_parent(const Plan& plan, CandidateIndex* candidates, wick::Random& random);
    /// Runs a mutation of the last parent until it is quiescent.
    Resumable<> simulate_mutation(const MutatedPlan& mutation);
    /// Continues the last run until its result is known. Returns whether it meets the goal.
    Resumable<bool> simulate_to_result();

    World& world() { return world_; }
    /// The actions of the last run that were executed, with their actual Lumikins and ticks.
    const Plan& executed_plan() const { return executed_plan_; }
    const NoveltyFeatures& features() const { return features_; }
    /// The work done since the previous call, including predictions on `world()`.
    std::int64_t take_work();

private:
    struct Checkpoint {
        Snapshot snapshot;
        NoveltyFeatures features;
    };
    struct PendingAction {
        Action action;
        int due_tick;          // it is not tested before this tick
        int predecessor = -1;  // the index of the action that `Trigger::after_previous` refers to
        bool is_exact = false; // it precedes the divergence, so it repeats at its exact tick
        bool is_done = false;  // executed or expired
    };

    void start_run(const Checkpoint& checkpoint, const Plan& plan, int divergence_tick);
    void execute_due_actions();
    const Lumi* find_target(PendingAction& pending);
    void execute_action(std::size_t index, const Lumi& lumi);
    void step_world();
    bool is_quiescent() const;

    const SearchProblem& problem_;
    WorkMeter& meter_;
    int checkpoint_interval_;
    World world_;
    NoveltyFeatures features_;
    std::vector<Checkpoint> checkpoints_;
    std::vector<PendingAction> pending_actions_;
    int next_due_tick_ = 0;
    Plan executed_plan_;
    std::uint64_t last_terrain_hash_ = 0;
    int last_change_tick_ = 0; // of the last action or terrain change
    std::int64_t charged_world_work_, uncharged_work_ = 0;
};

} // namespace lumikins::search
