#include <Sim/behaviors/walk.hpp>

#include <Sim/behaviors/update_context.hpp>

namespace lumikins {

void walk(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    const StepTarget next = find_step(context.terrain, lumi.x, lumi.y, lumi.facing);
    if (next.kind != StepTarget::Kind::wall) {
        lumi.x = context.get_x_ahead();
        lumi.y = next.y;
        if (next.kind == StepTarget::Kind::drop) context.set_state(State::fall);
    } else if (lumi.climbs) {
        context.set_state(State::climb);
        context.emit_event(EventKind::climb);
    } else {
        lumi.facing = opposite(lumi.facing);
    }
}

} // namespace lumikins
