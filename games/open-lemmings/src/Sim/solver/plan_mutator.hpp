#pragma once

#include <Sim/solver/candidate_index.hpp>
#include <Sim/solver/plan.hpp>

namespace lumikins::search {

/// Mutates a plan by inserting, shifting, reassigning or removing an action, or by crossover.
class PlanMutator {
public:
    /// `candidates` and `remaining_skills` are from the run of `task.parent`.
    PlanMutator(const SearchProblem& problem, const ExpansionTask& task,
                const CandidateIndex& candidates, const Skills& remaining_skills,
                wick::Random& random);

    /// Applies a random mutation to the parent plan. Empty if that mutation is not applicable.
    std::optional<MutatedPlan> generate_mutation();

private:
    // The mutation operators. Each returns whether it was applicable.
    bool insert_random_action();
    bool assign_skill_to_all();
    bool shift_random_action();
    bool reassign_agent();
    bool apply_crossover();
    bool remove_random_action();

    bool try_insert_action(Skill skill, Action::Trigger trigger, Lumi lumi, Candidate::Visit visit);
    void insert_follow_up_action();
    void remove_action(const Action& action);
    Candidate::Visit sample_visit(const Candidate& candidate, Skill skill);
    /// Null if the plan is empty.
    Action* sample_action();
    bool roll_percent(int percent) { return random_.below(100) < percent; }
    void mark_divergence(int tick) {
        mutation_.divergence_tick = std::min(mutation_.divergence_tick, tick);
    }

    const SearchProblem& problem_;
    const ExpansionTask& task_;
    const CandidateIndex& candidates_;
    Skills parent_remaining_skills_;
    wick::Random& random_;

    MutatedPlan mutation_{};
    Skills remaining_skills_;
};

} // namespace lumikins::search
