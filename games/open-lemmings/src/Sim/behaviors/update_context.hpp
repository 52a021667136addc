#pragma once

#include <Sim/event.hpp>
#include <Sim/lumi.hpp>
#include <Sim/terrain_edit.hpp>

namespace lumikins {

/// The inputs and outputs of one Lumikin's update.
struct UpdateContext {
    Lumi& lumi;
    const Terrain& terrain; // as it was at the start of the tick
    std::vector<Event>& events;
    std::vector<TerrainEdit>& edits;
    bool landed_hard = false;

    /// The column that is `distance` pixels ahead.
    int get_x_ahead(int distance = 1) const { return lumi.x + distance * sign(lumi.facing); }

    /// Whether column `x` is empty from `top` down to feet at row `y`. The top of the level is a
    /// ceiling. A brick that was laid over the feet does not obstruct.
    bool is_column_clear(int x, int top, int y) const {
        const int count = y - top;
        const Rows feet = ~first_rows(std::max(count - rules::brick_height, 0));
        return top >= 0 && (terrain.solid_rows(x, top, count) &
                            ~(terrain.brick_rows(x, top, count) & feet)) == 0;
    }

    void set_state(State state) const {
        lumi.state = state;
        lumi.ticks = 0;
        if (state != State::glide) lumi.fallen = 0;
    }
    void reverse_and_set_state(State state) const {
        lumi.facing = opposite(lumi.facing);
        set_state(state);
    }
    void emit_event(EventKind kind) const {
        events.push_back({kind, lumi.x, lumi.y, lumi.facing, lumi.number});
    }
    TerrainEdit make_edit(TerrainEdit::Tool tool) const {
        return {tool, lumi.facing, lumi.x, lumi.y};
    }
};

// The behaviors. Each is called once per tick, when `lumi.ticks` already includes that tick. None
// moves a Lumikin by more than one column.
void walk(UpdateContext& context);
void fall(UpdateContext& context); // or glide
void climb(UpdateContext& context);
void pull_up(UpdateContext& context);
void build(UpdateContext& context);
void shrug(UpdateContext& context);
void bash(UpdateContext& context);
void mine(UpdateContext& context);
void dig(UpdateContext& context);

} // namespace lumikins
