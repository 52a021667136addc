#include <Sim/behaviors/update_context.hpp>

namespace lumikins {

void dig(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    if (lumi.ticks % rules::dig_ticks != 0) return;
    for (int dx = -rules::shaft_core_radius; dx <= rules::shaft_core_radius; ++dx) {
        if (context.terrain.steel_rows(lumi.x + dx, lumi.y, 1) != 0) {
            context.emit_event(EventKind::steel);
            return context.set_state(State::walk);
        }
    }
    context.edits.push_back(context.make_edit(TerrainEdit::Tool::dig));
    if (lumi.ticks % rules::swing_ticks == rules::dig_ticks) context.emit_event(EventKind::dig);
    ++lumi.y;
    if (!context.terrain.solid(lumi.x, lumi.y)) context.set_state(State::fall);
}

} // namespace lumikins
