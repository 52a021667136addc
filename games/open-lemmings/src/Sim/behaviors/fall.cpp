#include <Sim/behaviors/update_context.hpp>

namespace lumikins {

void fall(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    if (lumi.state == State::fall && lumi.glides && lumi.fallen >= rules::glider_opens) {
        context.set_state(State::glide);
        context.emit_event(EventKind::glide);
    }
    const int speed = lumi.state == State::glide ? 1 : rules::fall_speed;
    for (int i = 0; i < speed && !context.terrain.solid(lumi.x, lumi.y); ++i) {
        ++lumi.y;
        ++lumi.fallen;
    }
    if (!context.terrain.solid(lumi.x, lumi.y)) return;
    context.landed_hard = lumi.fallen > rules::max_safe_fall && !lumi.glides;
    if (!context.landed_hard) context.emit_event(EventKind::land);
    context.set_state(State::walk);
}

} // namespace lumikins
