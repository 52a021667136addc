#include <View/follow_camera.hpp>

namespace lumikins {
namespace {

/// Returns the position of the last order's Lumikin while it is active, or else the centroid of all
/// non-blockers.
std::optional<Vec2> find_follow_target(const Timeline& timeline) {
    const World& world = timeline.world();
    if (timeline.orders_taken() > 0) {
        const Lumi* worker =
            world.find_lumikin(*timeline.orders()[timeline.orders_taken() - 1].lumikin);
        const bool has_pending_orders = timeline.orders_taken() < timeline.orders().size();
        if (worker && worker->state != State::block &&
            (worker->state != State::walk || has_pending_orders)) {
            return get_body_center(*worker);
        }
    }
    Vec2 sum{0, 0};
    float count = 0;
    for (const Lumi& lumi : world.lumikins()) {
        if (lumi.state == State::block) continue;
        sum += get_body_center(lumi);
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

} // namespace

Camera get_initial_camera(const Level& level) {
    const Hatch& hatch = level.hatches.front();
    return Camera{{hatch.x + 100 * sign(hatch.facing), stage.centre().y}}.clamp_to_level(
        level.width);
}

Camera update_follow_camera(Camera camera, const Timeline& timeline) {
    if (const std::optional<Vec2> target = find_follow_target(timeline)) {
        const Vec2 offset = *target - camera.centre,
                   dead_zone = camera.get_flat_view_bounds().size() * 0.08F;
        for (const int axis : {0, 1}) {
            const float excess =
                offset[axis] - std::clamp(offset[axis], -dead_zone[axis], dead_zone[axis]);
            camera.centre[axis] += std::clamp(excess * 0.02F, -3.0F, 3.0F);
        }
    }
    return camera.clamp_to_level(timeline.world().level().width);
}

} // namespace lumikins
