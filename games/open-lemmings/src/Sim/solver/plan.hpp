#pragma once

#include <Sim/level.hpp>
#include <Sim/lumi.hpp>

namespace lumikins::search {

/// A skill assignment as it was last executed, and the condition under which it is repeated after
/// an earlier part of the plan has changed.
struct Action {
    enum class Trigger : std::uint8_t {
        tick,           // at the same tick
        position,       // at the same position; by another Lumikin if the original does not arrive
        after_previous, // the same number of ticks after that Lumikin's previous behavior skill
    };

    Skill skill;
    Trigger trigger;
    Facing facing;
    std::int16_t lumikin, x, y;
    int tick;
};

constexpr Action make_action(Skill skill, Action::Trigger trigger, const Lumi& lumi, int tick) {
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    return {skill, trigger, lumi.facing, narrow(lumi.number), narrow(lumi.x), narrow(lumi.y), tick};
}

/// Actions, sorted by tick.
using Plan = std::vector<Action>;

/// Whether `skill` replaces the Lumikin's behavior, as opposed to setting an attribute or a fuse.
constexpr bool is_behavior_skill(Skill skill) {
    return skill >= Skill::block;
}

/// A request to evaluate mutations of one plan.
struct ExpansionTask {
    Plan parent;
    std::array<Plan, 4> donors; // for crossover
    int max_skills;
    int restart_id; // 0 if `parent` is from the main archive
    std::uint64_t seed;
};

/// A mutation of a plan. Before `divergence_tick`, its run is identical to its parent's.
struct MutatedPlan {
    Plan plan;
    int divergence_tick;
};

} // namespace lumikins::search
