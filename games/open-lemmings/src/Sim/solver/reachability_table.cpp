#include <Sim/solver/reachability_table.hpp>

#include <Sim/behaviors/walk.hpp>

namespace lumikins::search {
namespace {

constexpr int max_sweep_count = 10; // each sweep lets a route turn around once more
constexpr int stairs_height = rules::bricks * rules::brick_height;
constexpr int stairs_length = rules::bricks * rules::brick_advance;
constexpr int stairs_overhang = rules::brick_length - rules::brick_advance - 1; // of the last brick

} // namespace

ReachabilityTable::ReachabilityTable(const World& world, const SkillBudgetEncoding& encoding,
                                     const Assumptions& assumptions)
    : terrain_(world.terrain()), trigger_masks_(world.trigger_masks()), encoding_(encoding),
      assumptions_(assumptions), width_(terrain_.width()), columns_(2 * width_), x_(width_ - 1),
      sweep_columns_(8) {}

void ReachabilityTable::compute_next_column() {
    // Memory is allocated one column at a time, so that every call is short.
    if (sweep_count_ == 0) {
        columns_[x_].resize(Terrain::height);
        columns_[width_ + x_].resize(Terrain::height);
    }
    update_column();
    x_ = get_x_ahead(-1);
    if (x_ >= 0 && x_ < width_) return;
    ++sweep_count_;
    is_complete_ = (sweep_count_ > 1 && !has_changed_) || sweep_count_ == max_sweep_count;
    has_changed_ = false;
    facing_ = opposite(facing_);
    x_ = std::clamp(x_, 0, width_ - 1);
    std::ranges::fill(sweep_columns_, SweepColumn{});
}

void ReachabilityTable::update_column() {
    std::vector<Node>& column = columns_[index_of(facing_) * width_ + x_];
    int landing_y = Terrain::height;
    bool is_fatal = true;
    for (int y = Terrain::height - 1; y > 0; --y) {
        const bool solid = terrain_.solid(x_, y), is_in_pool = trigger_masks_.pools.test(x_, y);
        if (solid) landing_y = y;
        is_fatal = is_in_pool || (is_fatal && !solid);
        SweepCell& cell = get_sweep_column(0)[y] = {};
        const bool has_wall =
            terrain_.solid_rows(x_, y - rules::tunnel_height, rules::body_height) != 0;
        cell.wall_distance = has_wall ? 1 : get_sweep_column(1)[y].wall_distance + 1;

        const bool is_deadly =
            is_in_pool || (assumptions_.traps_block_route && trigger_masks_.traps.test(x_, y));
        if (!is_deadly && terrain_.steel_rows(x_, y - 1, 1) == 0) {
            const Node node = compute_node(y);
            has_changed_ |= node.budgets != column[y].budgets;
            column[y] = node;
        }
        cell.fall_budgets = evaluate_fall(y, landing_y, is_fatal);
    }
}

ReachabilityTable::Node ReachabilityTable::compute_node(int y) {
    Node node{
        .budgets_after = {evaluate_build(y), evaluate_bash(y), evaluate_mine(y), evaluate_dig(y)}};
    node.budgets =
        trigger_masks_.exits.test(x_, y) ? SkillBudgetEncoding::all_budgets : evaluate_walk(y);
    for (const Skill skill : terrain_skills)
        node.budgets |= encoding_.add_skill_cost(skill, node.get_budgets_after(skill));
    if (assumptions_.can_turn_anywhere) node.budgets |= get_reversed_budgets(x_, y);
    if (assumptions_.is_assisted) node.budgets |= evaluate_assisted_routes(y);
    return node;
}

bool ReachabilityTable::is_tunnel_blocked(int x, int top) const {
    return (assumptions_.is_assisted
                ? terrain_.steel_rows(x, top, rules::tunnel_height)
                : terrain_.blocking_rows(x, top, rules::tunnel_height, facing_)) != 0;
}

BudgetSet ReachabilityTable::evaluate_fall(int y, int landing_y, bool is_fatal) const {
    if (is_fatal) return 0;
    BudgetSet budgets = get_budgets(x_, landing_y);
    if (assumptions_.all_glide || trigger_masks_.exits.test(x_, landing_y)) return budgets;
    // Stairs that are built from below shorten a fatal fall.
    for (int excess = landing_y - y - rules::max_safe_fall; excess > 0 && budgets != 0;
         excess -= stairs_height) {
        budgets = assumptions_.is_assisted ? encoding_.add_skill_cost(Skill::build, budgets) : 0;
    }
    return budgets;
}

BudgetSet ReachabilityTable::evaluate_walk(int y) {
    const StepTarget next = find_step(terrain_, x_, y, facing_);
    if (next.kind == StepTarget::Kind::ground) return get_budgets(get_x_ahead(1), next.y);
    if (next.kind == StepTarget::Kind::drop) return get_sweep_column(1)[y].fall_budgets;
    return get_reversed_budgets(x_, y) | (assumptions_.all_climb ? evaluate_climb(y) : 0);
}

BudgetSet ReachabilityTable::evaluate_climb(int y) const {
    for (; y > 0 && !terrain_.solid(x_, y - 1); --y) {
        if (!terrain_.solid(get_x_ahead(1), y - 1)) return get_budgets(get_x_ahead(1), y);
    }
    return 0;
}

BudgetSet ReachabilityTable::evaluate_build(int y) {
    constexpr int step_x = rules::brick_advance, step_y = rules::brick_height;
    const int top = y - step_y - rules::body_height;
    if (top < 0 || terrain_.solid_rows(x_, top, rules::body_height) != 0)
        return get_reversed_budgets(x_, y);
    if ((terrain_.solid_rows(get_x_ahead(step_x / 2), top, rules::body_height) |
         terrain_.solid_rows(get_x_ahead(step_x), top, rules::body_height)) != 0) {
        return get_reversed_budgets(x_, y - step_y) | get_budgets(x_, y - step_y);
    }
    const int brick_count = get_sweep_column(0)[y].brick_count =
        std::min(get_sweep_column(step_x)[y - step_y].brick_count + 1, rules::bricks);
    BudgetSet budgets = 0;
    for (int i = 1; i <= brick_count; ++i)
        budgets |= get_budgets(get_x_ahead(i * step_x), y - i * step_y);
    if (brick_count < rules::bricks) {
        const Node& last_node =
            get_node(get_x_ahead(brick_count * step_x), y - brick_count * step_y, facing_);
        return budgets | last_node.get_budgets_after(Skill::build);
    }
    const int end_x = get_x_ahead(stairs_length + stairs_overhang);
    return terrain_.solid(end_x, y - stairs_height - 1)
               ? budgets
               : budgets | get_budgets(end_x, y - stairs_height);
}

BudgetSet ReachabilityTable::evaluate_bash(int y) {
    if (get_sweep_column(1)[y].wall_distance > rules::bash_lookahead) return 0;
    if (is_tunnel_blocked(get_x_ahead(1), y - rules::tunnel_height))
        return get_reversed_budgets(x_, y);
    const Rows floor = terrain_.solid_rows(get_x_ahead(1), y, rules::step_down + 1);
    if (floor == 0) return get_sweep_column(1)[y].fall_budgets;
    const Node& next = get_node(get_x_ahead(1), y + std::countr_zero(floor), facing_);
    return next.budgets | next.get_budgets_after(Skill::bash);
}

BudgetSet ReachabilityTable::evaluate_mine(int y) {
    if (!terrain_.solid(x_, y)) return 0;
    if (is_tunnel_blocked(get_x_ahead(2), y + 1 - rules::tunnel_height))
        return get_reversed_budgets(x_, y);
    const Rows floor = terrain_.solid_rows(get_x_ahead(2), y + 1, 3);
    if (floor == 0) return get_sweep_column(2)[y + 1].fall_budgets;
    const Node& next = get_node(get_x_ahead(2), y + 1 + std::countr_zero(floor), facing_);
    return next.budgets | next.get_budgets_after(Skill::mine);
}

BudgetSet ReachabilityTable::evaluate_dig(int y) {
    if (terrain_.steel_rows(x_, y, 1) != 0) return 0;
    if (!terrain_.solid(x_, y + 1)) return get_sweep_column(0)[y + 1].fall_budgets;
    // Lumikins that follow the digger can leave the shaft on either side.
    const Node& next = get_node(x_, y + 1, facing_);
    const int side_x = get_x_ahead(rules::shaft_radius);
    const bool has_side_opening = !terrain_.solid(side_x + sign(facing_), y);
    return next.budgets | get_reversed_budgets(x_, y + 1) | next.get_budgets_after(Skill::dig) |
           (has_side_opening ? get_budgets(side_x, y + 1) : 0);
}

BudgetSet ReachabilityTable::evaluate_assisted_routes(int y) {
    // Up a miner's ramp.
    const int ramp_y = y - (x_ & 1);
    BudgetSet& ramp_budgets = get_sweep_column(0)[y].ramp_budgets;
    if (terrain_.solid(get_x_ahead(1), ramp_y) &&
        !is_tunnel_blocked(get_x_ahead(1), ramp_y - rules::tunnel_height)) {
        ramp_budgets =
            get_budgets(get_x_ahead(1), ramp_y) | get_sweep_column(1)[ramp_y].ramp_budgets;
    }
    BudgetSet budgets = encoding_.add_skill_cost(Skill::mine, ramp_budgets);
    if (terrain_.solid(x_, y - 1)) return budgets;

    // Down a builder's stairs.
    int x = x_, bottom_y = y;
    for (int i = 0; i <= rules::bricks && (i == 0 || !terrain_.solid(x, bottom_y)); ++i) {
        x += rules::brick_advance * sign(facing_);
        bottom_y += rules::brick_height;
    }
    if (bottom_y > y + rules::brick_height) {
        budgets |=
            encoding_.add_skill_cost(Skill::build, get_budgets(x, bottom_y - rules::brick_height));
    }

    if (!assumptions_.has_craters || !terrain_.solid(x_, y)) return budgets;
    const int below_crater_y = y + rules::crater_radius - rules::crater_lift + 1;
    if (below_crater_y < Terrain::height && !terrain_.solid(x_, below_crater_y) &&
        !is_tunnel_blocked(x_, y)) {
        budgets |= get_sweep_column(0)[below_crater_y].fall_budgets;
    }
    const int beyond_crater_x = get_x_ahead(rules::crater_radius + 1);
    if (!terrain_.solid(beyond_crater_x, y - rules::crater_lift) &&
        terrain_.solid(get_x_ahead(1), y - rules::body_height) &&
        !is_tunnel_blocked(get_x_ahead(1), y - rules::tunnel_height)) {
        budgets |= get_budgets(beyond_crater_x, y);
    }
    return budgets;
}

} // namespace lumikins::search
