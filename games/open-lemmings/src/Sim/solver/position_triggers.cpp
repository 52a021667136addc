#include <Sim/solver/position_triggers.hpp>

#include <Sim/autoplay.hpp>

namespace lumikins {
namespace {

/// The steps that match `lumi` at the tick of `order`, from the least to the most specific.
std::vector<Step> list_matching_steps(const Step& order, const Lumi& lumi) {
    const Step unconditional{.skill = order.skill, .lumikin = order.lumikin};
    Step with_x = unconditional;
    with_x.x = lumi.x;
    with_x.facing = lumi.facing;
    Step with_y = with_x;
    with_y.y = lumi.y;
    Step with_tick = with_y;
    with_tick.tick = order.tick;
    return {unconditional, with_x, with_y, with_tick};
}

} // namespace

std::vector<Step> convert_to_position_triggers(const World& start,
                                               const std::vector<Step>& orders) {
    World world = start;
    std::vector<Step> steps;
    for (const Step& order : orders) {
        const Snapshot snapshot = world.take_snapshot();
        const auto first_matches_on_time = [&](const Step& step) {
            world.restore(snapshot);
            while (world.tick() < *order.tick && !find_step_target(step, world)) world.step();
            return world.tick() == *order.tick;
        };
        first_matches_on_time(order);
        const std::vector<Step> alternatives =
            list_matching_steps(order, *world.find_lumikin(*order.lumikin));
        steps.push_back(*std::ranges::find_if(alternatives, first_matches_on_time));
        world.assign_skill(*order.lumikin, order.skill);
    }
    return steps;
}

} // namespace lumikins
