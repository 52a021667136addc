// Bashing and mining.
#include <Sim/behaviors/update_context.hpp>

#include <bit>

namespace lumikins {
namespace {

constexpr int max_bump_height = 2; // roughened terrain rises and dips by this much

bool is_wall_ahead(const UpdateContext& context) {
    for (int distance = 1; distance <= rules::bash_lookahead; ++distance) {
        if (context.terrain.solid_rows(context.get_x_ahead(distance),
                                       context.lumi.y - rules::tunnel_height,
                                       rules::tunnel_height - max_bump_height) != 0) {
            return true;
        }
    }
    return false;
}

/// Cuts ahead and steps into the cut. It follows a floor that is up to `max_drop` rows lower.
void advance_tunnel(UpdateContext& context, TerrainEdit::Tool tool, EventKind swing_event,
                    int max_drop) {
    Lumi& lumi = context.lumi;
    const TerrainEdit edit = context.make_edit(tool);
    if (is_tunnel_blocked(edit, context.terrain)) {
        context.emit_event(EventKind::steel);
        return context.reverse_and_set_state(State::walk);
    }
    context.edits.push_back(edit);
    if (lumi.ticks % rules::swing_ticks == rules::tunnel_ticks) context.emit_event(swing_event);
    lumi.x = context.get_x_ahead();
    if (tool == TerrainEdit::Tool::mine_down) ++lumi.y;
    if (const Rows floor = context.terrain.solid_rows(lumi.x, lumi.y, max_drop + 1)) {
        lumi.y += std::countr_zero(floor);
    } else {
        context.set_state(State::fall);
    }
}

} // namespace

void bash(UpdateContext& context) {
    if (context.lumi.ticks % rules::tunnel_ticks != 0) return;
    if (is_wall_ahead(context)) {
        advance_tunnel(context, TerrainEdit::Tool::bash, EventKind::bash, rules::step_down);
    } else if (context.lumi.ticks >= rules::swing_ticks) {
        context.set_state(State::walk);
    }
}

void mine(UpdateContext& context) {
    if (context.lumi.ticks % rules::tunnel_ticks != 0) return;
    const bool down = context.lumi.ticks / rules::tunnel_ticks % 2 == 0;
    advance_tunnel(context, down ? TerrainEdit::Tool::mine_down : TerrainEdit::Tool::mine_level,
                   EventKind::mine, max_bump_height);
}

} // namespace lumikins
