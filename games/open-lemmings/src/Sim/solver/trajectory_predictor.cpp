#include <Sim/solver/trajectory_predictor.hpp>

namespace lumikins::search {
namespace {

constexpr int waypoint_spacing = 4;
/// The most ticks between two waypoints: twice the longest climb.
constexpr int waypoint_timeout = 4 * Terrain::height;
constexpr int waypoint_work = 8;

} // namespace

void TrajectoryPredictor::clear() {
    waypoint_indices_.clear();
    waypoints_.clear();
}

Prediction TrajectoryPredictor::predict_trajectory(World& world, Lumi lumi,
                                                   NoveltyFeatures& features, bool is_from_hatch) {
    const int first_new_index = static_cast<int>(waypoints_.size());
    Prediction suffix{.end_position = {lumi.x, lumi.y}};
    for (int ticks_since_waypoint = 0; ticks_since_waypoint < waypoint_timeout;
         ++ticks_since_waypoint) {
        const Lumi previous = lumi;
        const std::optional<EventKind> removal = world.predict_step(lumi);
        if (previous.on_ground() &&
            (previous.x % waypoint_spacing == 0 || lumi.x == previous.x || !lumi.on_ground())) {
            const int index = waypoint_indices_.find_or_insert(previous);
            if (index == StateIndexTable::table_full) break;
            if (index < first_new_index) {
                suffix = waypoints_[index];
                break;
            }
            if (index < std::ssize(waypoints_)) {
                if (previous.state == State::shrug) continue; // a pause, not a cycle
                suffix = merge_cycle(std::span(waypoints_).subspan(index));
                break;
            }
            waypoints_.push_back(make_waypoint(previous));
            features.mark_position(previous);
            if (const int platform_id = problem_.get_platform_id(previous.x, previous.y);
                is_from_hatch && platform_id > 0) {
                features.mark_platform(platform_id, previous.facing,
                                       NoveltyFeatures::Visitor::released);
            }
            work_ += waypoint_work + std::ssize(world.level().exits) / 4;
            ticks_since_waypoint = 0;
        }
        if (removal) {
            const bool is_saved = removal == EventKind::home;
            suffix.outcome = is_saved ? Prediction::Outcome::saved : Prediction::Outcome::lost;
            suffix.end_position = {lumi.x, lumi.y};
            if (is_saved)
                suffix.direct_budgets = suffix.assisted_budgets = SkillBudgetEncoding::all_budgets;
            break;
        }
    }
    for (int i = static_cast<int>(waypoints_.size()) - 1; i >= first_new_index; --i) {
        append_suffix(waypoints_[i], suffix);
        suffix = waypoints_[i];
    }
    return suffix;
}

Prediction TrajectoryPredictor::make_waypoint(const Lumi& lumi) const {
    return {.passes_trap = problem_.world.trigger_masks().traps.test(lumi.x, lumi.y),
            .direct_budgets = problem_.direct_routes.get_node(lumi.x, lumi.y, lumi.facing).budgets,
            .assisted_budgets =
                problem_.assisted_routes.get_node(lumi.x, lumi.y, lumi.facing).budgets,
            .min_exit_distance = problem_.get_exit_distance(lumi.x, lumi.y),
            .end_position = {lumi.x, lumi.y}};
}

Prediction TrajectoryPredictor::merge_cycle(std::span<const Prediction> cycle) const {
    Prediction merged{.end_position = {INT_MAX, 0}};
    for (Prediction waypoint : cycle) {
        const Point corner{std::min(merged.end_position.x, waypoint.end_position.x),
                           std::max(merged.end_position.y, waypoint.end_position.y)};
        append_suffix(waypoint, merged);
        merged = waypoint;
        merged.end_position = corner;
    }
    return merged;
}

void TrajectoryPredictor::append_suffix(Prediction& prefix, const Prediction& suffix) const {
    if (!prefix.passes_trap || !problem_.traps_block_route)
        prefix.direct_budgets |= suffix.direct_budgets;
    prefix.assisted_budgets |= suffix.assisted_budgets;
    prefix.passes_trap |= suffix.passes_trap;
    prefix.min_exit_distance = std::min(prefix.min_exit_distance, suffix.min_exit_distance);
    prefix.outcome = suffix.outcome;
    prefix.end_position = suffix.end_position;
}

} // namespace lumikins::search
