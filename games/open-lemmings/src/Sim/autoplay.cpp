#include <Sim/autoplay.hpp>

namespace lumikins {

const Lumi* find_step_target(const Step& step, const World& world) {
    if (step.tick && world.tick() < *step.tick) return nullptr;
    // A Lumikin moves at most one column per tick, so an equality test cannot miss `x`.
    const auto matches = [&](const Lumi& lumi) {
        return (!step.x || lumi.x == *step.x) && (!step.facing || lumi.facing == *step.facing) &&
               (!step.y || std::abs(lumi.y - *step.y) <= rules::step_y_tolerance) &&
               world.can_assign_skill(lumi, step.skill);
    };
    if (step.lumikin) {
        const Lumi* lumi = world.find_lumikin(*step.lumikin);
        return lumi && matches(*lumi) ? lumi : nullptr;
    }
    const auto found = std::ranges::find_if(world.lumikins(), matches);
    return found == world.lumikins().end() ? nullptr : &*found;
}

std::optional<Step> try_apply_step(const Step& step, World& world) {
    const Lumi* lumi = find_step_target(step, world);
    if (!lumi) return {};
    world.assign_skill(lumi->number, step.skill);
    return Step{.skill = step.skill, .lumikin = lumi->number, .tick = world.tick()};
}

int Autoplay::apply(World& world) {
    int applied_count = 0;
    for (; !done(); ++applied_count) {
        const std::optional<Step> order = try_apply_step(*next(), world);
        if (!order) break;
        orders_.push_back(*order);
    }
    return applied_count;
}

void Autoplay::run(World& world, int last_tick) {
    while (!world.ended() && world.tick() < last_tick) {
        apply(world);
        world.step();
    }
}

} // namespace lumikins
