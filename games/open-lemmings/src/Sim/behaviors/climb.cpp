#include <Sim/behaviors/update_context.hpp>
#include <Sim/behaviors/walk.hpp>

namespace lumikins {

void climb(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    if (!context.terrain.solid(context.get_x_ahead(), lumi.y - 1))
        return context.set_state(State::fall);
    const StepTarget ledge = probe_column(context.terrain, context.get_x_ahead(), lumi.y);
    if (ledge.kind == StepTarget::Kind::ground &&
        context.is_column_clear(lumi.x, ledge.y - 1, lumi.y)) {
        return context.set_state(State::pull_up);
    }
    if (lumi.ticks % rules::climb_ticks != 0) return;
    if (context.is_column_clear(lumi.x, lumi.y - rules::body_height - 1, lumi.y)) {
        --lumi.y;
    } else {
        context.reverse_and_set_state(State::fall);
    }
}

void pull_up(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    const bool below_ledge = context.terrain.solid(context.get_x_ahead(), lumi.y - 1);
    if (lumi.ticks < rules::pull_up_ticks) {
        if (below_ledge && context.is_column_clear(lumi.x, lumi.y - 2, lumi.y)) --lumi.y;
    } else if (below_ledge) { // a brick raised the ledge, or the ledge is just under a ceiling
        const StepTarget ledge = probe_column(context.terrain, context.get_x_ahead(), lumi.y);
        context.set_state(ledge.kind == StepTarget::Kind::ground ? State::walk : State::climb);
        if (lumi.state == State::walk) walk(context);
    } else {
        lumi.x = context.get_x_ahead();
        context.set_state(context.terrain.solid(lumi.x, lumi.y) ? State::walk : State::fall);
    }
}

} // namespace lumikins
