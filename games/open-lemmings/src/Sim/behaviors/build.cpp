#include <Sim/behaviors/update_context.hpp>

namespace lumikins {
namespace {

bool has_body_clearance(const UpdateContext& context, int x, int y) {
    return context.is_column_clear(x, y - rules::body_height, y);
}

void lay_brick_and_step_up(UpdateContext& context) {
    Lumi& lumi = context.lumi;
    const int brick_top = lumi.y - rules::brick_height;
    if (!context.is_column_clear(lumi.x, brick_top, lumi.y) ||
        !has_body_clearance(context, lumi.x, brick_top)) {
        return context.reverse_and_set_state(State::walk);
    }
    if (lumi.bricks == 0) {
        --lumi.queued;
        lumi.bricks = rules::bricks;
    }
    context.edits.push_back(context.make_edit(TerrainEdit::Tool::brick));
    context.emit_event(EventKind::brick);
    if (lumi.bricks_left() <= rules::brick_warnings) context.emit_event(EventKind::brick_warning);
    --lumi.bricks;
    lumi.y = brick_top;
}

} // namespace

// The first half of a brick's period is spent laying it, and the second walking along it.
void build(UpdateContext& context) {
    constexpr int ticks_per_pixel =
        (rules::brick_ticks - rules::brick_laid_at) / rules::brick_advance;
    Lumi& lumi = context.lumi;
    const int phase = (lumi.ticks - 1) % rules::brick_ticks + 1;
    if (phase == rules::brick_laid_at) return lay_brick_and_step_up(context);
    if (phase < rules::brick_laid_at || phase % ticks_per_pixel != 0) return;
    if (!has_body_clearance(context, context.get_x_ahead(), lumi.y))
        return context.reverse_and_set_state(State::walk);
    lumi.x = context.get_x_ahead();
    if (phase == rules::brick_ticks && lumi.bricks_left() == 0) {
        context.set_state(State::shrug);
        context.emit_event(EventKind::out_of_bricks);
    }
}

void shrug(UpdateContext& context) {
    if (context.lumi.ticks >= rules::shrug_ticks) context.set_state(State::walk);
}

} // namespace lumikins
