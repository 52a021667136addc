#include <Sim/solver/plan_mutator.hpp>

#include <climits>

namespace lumikins::search {
namespace {

using Category = CandidateIndex::Category;
using Trigger = Action::Trigger;

/// A skill to try at a category of candidate, with its relative probability.
struct InsertionRule {
    Skill skill;
    Category category;
    int weight;
};

constexpr auto insertion_rules = std::to_array<InsertionRule>({
    {Skill::build, Category::best_route, 24},
    {Skill::bash, Category::best_route, 16},
    {Skill::mine, Category::best_route, 16},
    {Skill::dig, Category::best_route, 16},
    {Skill::build, Category::local_route, 12},
    {Skill::bash, Category::local_route, 8},
    {Skill::mine, Category::local_route, 8},
    {Skill::dig, Category::local_route, 8},
    {Skill::build, Category::affordable_route, 3},
    {Skill::bash, Category::affordable_route, 3},
    {Skill::mine, Category::affordable_route, 3},
    {Skill::dig, Category::affordable_route, 3},
    {Skill::build, Category::near_edge, 8},
    {Skill::build, Category::near_wall, 3},
    {Skill::build, Category::walking, 8},
    {Skill::build, Category::working, 4},
    {Skill::build, Category::near_blocker, 2},
    {Skill::bash, Category::near_wall, 10},
    {Skill::bash, Category::working, 4},
    {Skill::mine, Category::walking, 8},
    {Skill::mine, Category::near_wall, 2},
    {Skill::mine, Category::working, 2},
    {Skill::mine, Category::near_blocker, 6},
    {Skill::dig, Category::walking, 8},
    {Skill::dig, Category::near_wall, 1},
    {Skill::dig, Category::near_edge, 1},
    {Skill::dig, Category::working, 2},
    {Skill::dig, Category::near_blocker, 6},
    {Skill::block, Category::walking, 14},
    {Skill::block, Category::near_edge, 5},
    {Skill::block, Category::near_wall, 1},
    {Skill::block, Category::working, 2},
    {Skill::burst, Category::blocking, 12},
    {Skill::burst, Category::walking, 4},
    {Skill::burst, Category::near_wall, 4},
    {Skill::burst, Category::working, 1},
    {Skill::burst, Category::airborne, 3},
    {Skill::climb, Category::near_wall, 12},
    {Skill::glide, Category::long_fall, 12},
});

constexpr int total_weight = [] {
    int sum = 0;
    for (const InsertionRule& rule : insertion_rules) sum += rule.weight;
    return sum;
}();

constexpr int max_bulk_assignments = 200;

} // namespace

PlanMutator::PlanMutator(const SearchProblem& problem, const ExpansionTask& task,
                         const CandidateIndex& candidates, const Skills& remaining_skills,
                         wick::Random& random)
    : problem_(problem), task_(task), candidates_(candidates),
      parent_remaining_skills_(remaining_skills), random_(random) {}

std::optional<MutatedPlan> PlanMutator::generate_mutation() {
    mutation_ = {task_.parent, INT_MAX};
    remaining_skills_ = parent_remaining_skills_;
    const int roll = random_.below(100);
    const bool is_applicable = roll_percent(10) ? apply_crossover()
                               : roll < 70      ? insert_random_action()
                               : roll < 72      ? assign_skill_to_all()
                               : roll < 84      ? shift_random_action()
                               : roll < 90      ? reassign_agent()
                               : roll < 93      ? remove_random_action()
                                                : remove_random_action() && insert_random_action();
    if (!is_applicable) return {};
    std::ranges::stable_sort(mutation_.plan, {}, &Action::tick);
    return std::move(mutation_);
}

bool PlanMutator::insert_random_action() {
    for (int attempt = 0; attempt < 20; ++attempt) {
        const InsertionRule* rule = insertion_rules.data();
        for (int roll = random_.below(total_weight); (roll -= rule->weight) >= 0;) ++rule;
        const Skill skill = rule->skill;
        const Candidate* candidate =
            remaining_skills_[skill] > 0
                ? candidates_.sample_candidate(rule->category, skill, random_)
                : nullptr;
        if (!candidate) continue;
        Candidate::Visit visit = sample_visit(*candidate, skill);
        // Start the fuse early, so that it expires at the candidate position.
        if (skill == Skill::burst && (rule->category != Category::blocking || roll_percent(50))) {
            visit.tick -= rules::fuse_ticks - 1;
        }
        if (!try_insert_action(skill, is_behavior_skill(skill) ? Trigger::position : Trigger::tick,
                               candidate->lumi, visit))
            return false;
        if (roll_percent(30)) insert_follow_up_action();
        return true;
    }
    return false;
}

Candidate::Visit PlanMutator::sample_visit(const Candidate& candidate, Skill skill) {
    const int roll = random_.below(100);
    // The Lumikin that holds the others back is usually the second, and is usually released late.
    const int first_threshold =
        skill == Skill::block || candidate.lumi.state == State::block ? 20 : 55;
    const int second_threshold = first_threshold + (skill == Skill::block ? 45
                                                    : skill == Skill::dig ? 20
                                                                          : 10);
    const Candidate::Visit visit = roll < first_threshold    ? candidate.first_visit
                                   : roll < second_threshold ? candidate.second_visit
                                   : roll_percent(50)        ? candidate.quiescent_visit
                                                             : candidate.random_visit;
    return visit.lumikin != 0 ? visit : candidate.first_visit;
}

bool PlanMutator::try_insert_action(Skill skill, Trigger trigger, Lumi lumi,
                                    Candidate::Visit visit) {
    if (remaining_skills_[skill] == 0 || std::ssize(mutation_.plan) >= task_.max_skills ||
        visit.tick < problem_.get_start_tick())
        return false;
    const int burst_count =
        problem_.start.counters.skills[Skill::burst] - remaining_skills_[Skill::burst];
    if (skill == Skill::burst && problem_.start.counters.lost + burst_count >= problem_.max_lost)
        return false;
    --remaining_skills_[skill];
    lumi.number = visit.lumikin;
    mutation_.plan.push_back(make_action(skill, trigger, lumi, visit.tick));
    mark_divergence(visit.tick);
    return true;
}

/// Some actions are useless without a second one, so such pairs are also tried as one mutation.
void PlanMutator::insert_follow_up_action() {
    const Action last = mutation_.plan.back();
    const auto insert_after = [&](Skill skill, int delay) {
        return try_insert_action(
            skill, is_behavior_skill(skill) ? Trigger::after_previous : Trigger::tick,
            {.x = last.x, .y = last.y, .facing = last.facing}, {last.lumikin, last.tick + delay});
    };
    constexpr std::array interrupting_skills{Skill::build, Skill::bash, Skill::mine};
    switch (last.skill) {
    case Skill::climb: insert_after(Skill::glide, 0); break;
    case Skill::block: insert_after(Skill::burst, 0); break;
    case Skill::build:
        if (insert_after(Skill::build, rules::bricks * rules::brick_ticks) && roll_percent(50))
            insert_follow_up_action();
        break;
    case Skill::dig:
        insert_after(interrupting_skills[random_.below(interrupting_skills.size())],
                     rules::dig_ticks *
                         random_.between(rules::step_up + 1, roll_percent(50) ? 16 : 80));
        break;
    default: break;
    }
}

bool PlanMutator::assign_skill_to_all() {
    const Skill skill = roll_percent(50) ? Skill::climb : Skill::glide;
    const Level& level = problem_.world.level();
    if (remaining_skills_[skill] < 3) return false;
    const Counters& start = problem_.start.counters;
    int assigned_count = 0;
    for (int number = 1; number <= level.lumikins && assigned_count < max_bulk_assignments;
         ++number) {
        const Lumi* active = problem_.world.find_lumikin(number);
        const bool is_assigned = std::ranges::any_of(task_.parent, [&](const Action& action) {
            return action.skill == skill && action.lumikin == number;
        });
        if (is_assigned || (number <= start.released && !active)) continue;
        const int release_tick = rules::first_release + (number - 1) * level.interval;
        if (!try_insert_action(skill, Trigger::tick, {},
                               {number, std::max(release_tick, start.tick)}))
            break;
        ++assigned_count;
    }
    return assigned_count > 0;
}

Action* PlanMutator::sample_action() {
    Plan& plan = mutation_.plan;
    return plan.empty() ? nullptr : &plan[random_.below(static_cast<int>(plan.size()))];
}

/// Moves an action by a small offset in position or time.
bool PlanMutator::shift_random_action() {
    Action* action = sample_action();
    if (!action) return false;
    const int offset = (roll_percent(50) ? -1 : 1) * random_.between(1, roll_percent(60) ? 6 : 30);
    if (action->trigger == Trigger::position) {
        action->x += offset;
        mark_divergence(action->tick - std::abs(offset));
        return true;
    }
    mark_divergence(action->tick);
    action->tick =
        std::max(action->tick + offset * (roll_percent(50) ? 1 : 4), problem_.get_start_tick());
    mark_divergence(action->tick);
    return true;
}

/// Moves an action and its Lumikin's later ones to another visit of the same position.
bool PlanMutator::reassign_agent() {
    const Action* chosen = sample_action();
    if (!chosen) return false;
    const Action original = *chosen;
    const Candidate* candidate = candidates_.find_shared_path(original.x - sign(original.facing),
                                                              original.y, original.facing);
    if (!candidate) return false;
    const Candidate::Visit visit = sample_visit(*candidate, Skill::block);
    for (Action& action : mutation_.plan) {
        if (action.lumikin != original.lumikin || action.tick < original.tick) continue;
        action.lumikin = static_cast<std::int16_t>(visit.lumikin);
        action.tick += visit.tick + 1 - original.tick;
    }
    mark_divergence(std::min(original.tick, visit.tick));
    return true;
}

/// Copies the actions of one Lumikin, or of all, from a donor plan: at their original ticks, or
/// delayed until after the parent's last action.
bool PlanMutator::apply_crossover() {
    const Plan& donor = task_.donors[random_.below(static_cast<int>(task_.donors.size()))];
    if (donor.empty()) return false;
    Plan actions = donor;
    if (roll_percent(50)) {
        const int lumikin = donor[random_.below(static_cast<int>(donor.size()))].lumikin;
        std::erase_if(actions, [&](const Action& action) { return action.lumikin != lumikin; });
    }
    // Skip actions that duplicate one of the parent's.
    std::erase_if(actions, [&](const Action& action) {
        return std::ranges::any_of(task_.parent, [&](const Action& existing) {
            return existing.skill == action.skill && std::abs(existing.x - action.x) < 16 &&
                   std::abs(existing.y - action.y) < 8 && existing.facing == action.facing;
        });
    });
    if (actions.empty()) return false;
    const int delay =
        task_.parent.empty() || roll_percent(50)
            ? 0
            : std::max(task_.parent.back().tick - actions.front().tick, 0) + random_.below(300);
    // If a skill is exhausted, the donor's action replaces one of the parent's.
    for (Action& action : actions) {
        action.tick += delay;
        if (remaining_skills_[action.skill] == 0) {
            const auto existing = std::ranges::find(mutation_.plan, action.skill, &Action::skill);
            if (existing == mutation_.plan.end()) return false;
            remove_action(*existing);
        }
        --remaining_skills_[action.skill];
    }
    mark_divergence(actions.front().tick);
    mutation_.plan.append_range(actions);
    return true;
}

bool PlanMutator::remove_random_action() {
    const Action* action = sample_action();
    if (action) remove_action(*action);
    return action != nullptr;
}

void PlanMutator::remove_action(const Action& action) {
    ++remaining_skills_[action.skill];
    mark_divergence(action.tick);
    mutation_.plan.erase(mutation_.plan.begin() + (&action - mutation_.plan.data()));
}

} // namespace lumikins::search
