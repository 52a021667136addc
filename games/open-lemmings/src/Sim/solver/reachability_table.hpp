#pragma once

#include <Sim/solver/skill_budget_encoding.hpp>
#include <Sim/world.hpp>

namespace lumikins::search {

/// For every pixel and facing, the skill budgets that suffice to reach an exit from there, on the
/// terrain as it was when the search started. It is filled by dynamic programming.
///
/// This is a relaxation for the heuristic, not the rules: it ignores time, other Lumikins, and the
/// terrain edits of the route itself.
class ReachabilityTable {
public:
    struct Assumptions {
        bool can_turn_anywhere = false;
        bool all_climb = false, all_glide = false;
        bool traps_block_route = false;
        /// Other Lumikins open the route from its far end: ramps, stairs, one-way terrain, craters.
        bool is_assisted = false;
        bool has_craters = false;
    };

    struct Node {
        /// The budgets that suffice with the best choice of action.
        BudgetSet budgets = 0;
        /// For each terrain skill: the budgets that suffice after it is assigned here.
        std::array<BudgetSet, terrain_skills.size()> budgets_after{};

        BudgetSet get_budgets_after(Skill skill) const {
            return budgets_after[get_terrain_skill_index(skill)];
        }
    };

    /// `world` and `encoding` must outlive the table.
    ReachabilityTable(const World& world, const SkillBudgetEncoding& encoding,
                      const Assumptions& assumptions);

    /// Computes one column. Sweeps alternate between the facings, each running against its facing,
    /// until they reach a fixed point.
    void compute_next_column();
    bool is_complete() const { return is_complete_; }

    /// Empty outside the level.
    const Node& get_node(int x, int y, Facing facing) const {
        static constexpr Node empty_node;
        const bool is_inside = x >= 0 && x < width_ && y >= 0 && y < Terrain::height;
        return is_inside ? columns_[index_of(facing) * width_ + x][y] : empty_node;
    }

private:
    /// Intermediate values of a sweep, kept in a ring buffer for the columns just ahead.
    struct SweepCell {
        BudgetSet fall_budgets = 0, ramp_budgets = 0;
        int brick_count = 0;                           // how many bricks fit, starting here
        int wall_distance = rules::bash_lookahead + 1; // to the wall that a basher would detect
    };
    using SweepColumn = std::array<SweepCell, Terrain::height + 2>;

    BudgetSet get_budgets(int x, int y) const { return get_node(x, y, facing_).budgets; }
    BudgetSet get_reversed_budgets(int x, int y) const {
        return get_node(x, y, opposite(facing_)).budgets;
    }
    int get_x_ahead(int distance) const { return x_ + distance * sign(facing_); }
    SweepColumn& get_sweep_column(int distance) {
        return sweep_columns_[get_x_ahead(distance) & 7];
    }
    bool is_tunnel_blocked(int x, int top) const;

    void update_column();
    Node compute_node(int y);
    // The budgets that suffice after each kind of movement from row `y` of the current column.
    BudgetSet evaluate_fall(int y, int landing_y, bool is_fatal) const;
    BudgetSet evaluate_walk(int y);
    BudgetSet evaluate_climb(int y) const;
    BudgetSet evaluate_build(int y);
    BudgetSet evaluate_bash(int y);
    BudgetSet evaluate_mine(int y);
    BudgetSet evaluate_dig(int y);
    BudgetSet evaluate_assisted_routes(int y);

    const Terrain& terrain_;
    const TriggerMasks& trigger_masks_;
    const SkillBudgetEncoding& encoding_;
    Assumptions assumptions_;
    int width_;
    std::vector<std::vector<Node>> columns_;

    Facing facing_ = Facing::right;
    int x_, sweep_count_ = 0;
    bool has_changed_ = false, is_complete_ = false;
    std::vector<SweepColumn> sweep_columns_;
};

} // namespace lumikins::search
