#include <Sim/solver/skill_budget_encoding.hpp>

#include <algorithm>

namespace lumikins::search {

SkillBudgetEncoding::SkillBudgetEncoding(const Skills& skills) {
    // The axes grow round-robin. Routes need more builds than other skills, so that axis grows
    // twice in each round.
    int budget_count = 1;
    for (int round = 0; round < 64; ++round) {
        for (const Skill skill :
             {Skill::bash, Skill::mine, Skill::dig, Skill::build, Skill::build}) {
            int& radix = axes_[get_terrain_skill_index(skill)].radix;
            if (radix > skills[skill] || budget_count / radix * (radix + 1) > 64) continue;
            budget_count = budget_count / radix * (radix + 1);
            ++radix;
        }
    }
    std::vector<int> costs(budget_count);
    int stride = 1;
    for (const Skill skill : terrain_skills) {
        Axis& axis = axes_[get_terrain_skill_index(skill)];
        const int max_count = axis.radix - 1;
        axis.stride = max_count > 0 ? stride : 0;
        axis.at_most.resize(axis.radix);
        for (int budget = 0; budget < budget_count; ++budget) {
            const int count = budget / stride % axis.radix;
            const BudgetSet bit = BudgetSet{1} << budget;
            costs[budget] += count;
            if (count < max_count) axis.below_max |= bit;
            if (count == max_count && skills[skill] > max_count) axis.saturated |= bit;
            for (int limit = count; limit <= max_count; ++limit) axis.at_most[limit] |= bit;
        }
        stride *= axis.radix;
    }
    for (int budget = 0; budget < budget_count; ++budget) {
        budgets_by_cost_[costs[budget]] |= BudgetSet{1} << budget;
    }
}

BudgetSet SkillBudgetEncoding::get_affordable_budgets(const Skills& skills) const {
    BudgetSet budgets = all_budgets;
    for (const Skill skill : terrain_skills) {
        const Axis& axis = axes_[get_terrain_skill_index(skill)];
        budgets &= axis.at_most[std::min(skills[skill], axis.radix - 1)];
    }
    return budgets;
}

} // namespace lumikins::search
