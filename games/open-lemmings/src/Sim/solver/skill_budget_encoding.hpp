#pragma once

#include <Sim/level.hpp>

namespace lumikins::search {

/// The skills that create a route by changing the terrain.
inline constexpr std::array terrain_skills{Skill::build, Skill::bash, Skill::mine, Skill::dig};

constexpr std::size_t get_terrain_skill_index(Skill skill) {
    return index_of(skill) - index_of(Skill::build);
}

/// A bit set of skill budgets. A budget is a count for each terrain skill, such as "2 builds and
/// 1 dig".
using BudgetSet = std::uint64_t;

/// Maps each budget that a level allows to one bit, in a mixed radix, so that one word holds all
/// budgets that suffice for a route. If there are more than 64, a skill's highest count saturates:
/// it means "at least this many".
class SkillBudgetEncoding {
public:
    static constexpr BudgetSet all_budgets = ~BudgetSet{0};
    static constexpr int unreachable_cost = 99;

    explicit SkillBudgetEncoding(const Skills& skills);

    /// The budgets that are in `remaining` after one `skill` is subtracted.
    BudgetSet add_skill_cost(Skill skill, BudgetSet remaining) const {
        const Axis& axis = axes_[get_terrain_skill_index(skill)];
        return (remaining & axis.below_max) << axis.stride | (remaining & axis.saturated);
    }
    /// The budgets that need no more than `skills`.
    BudgetSet get_affordable_budgets(const Skills& skills) const;
    /// The total skill count of the smallest budget in `budgets`, or `unreachable_cost`.
    int get_min_cost(BudgetSet budgets) const {
        if (budgets == 0) return unreachable_cost;
        int cost = 0;
        while ((budgets & budgets_by_cost_[cost]) == 0) ++cost;
        return cost;
    }

private:
    /// One skill's digit of the bit index.
    struct Axis {
        int radix = 1, stride = 0;
        BudgetSet below_max = 0, saturated = 0;
        std::vector<BudgetSet> at_most; // indexed by this skill's count
    };

    std::array<Axis, terrain_skills.size()> axes_;
    std::array<BudgetSet, 64> budgets_by_cost_{};
};

} // namespace lumikins::search
