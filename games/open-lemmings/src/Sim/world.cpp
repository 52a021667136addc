// The tick. Skill assignment is in skill_assignment.cpp.
#include <Sim/world.hpp>

#include <Sim/behaviors/update_context.hpp>
#include <Sim/behaviors/walk.hpp>
#include <Sim/level_builder.hpp>
#include <Sim/shapes.hpp>

#include <wick/core/hash.hpp>

#include <utility>

namespace lumikins {
namespace {

constexpr int removed_number = 0; // marks a Lumikin for removal at the end of the tick
constexpr std::size_t max_edits_per_lumikin = 2, max_events_per_lumikin = 4; // in one tick

// Costs, in addition to the one unit of work of a walker's step.
constexpr int slow_path_work = 1, terrain_edit_work = 30, blocker_field_work = 20;
constexpr int copy_work_per_column = 10, copy_work_per_trap = 50;
constexpr int pixels_per_work = 4, raster_cost_per_work = 100; // of building the terrain

/// A builder obeys blockers only between two bricks, so that its stairs have no gap.
bool obeys_blockers(const Lumi& lumi) {
    return lumi.state == State::walk || lumi.state == State::bash || lumi.state == State::mine ||
           (lumi.state == State::build && lumi.ticks % rules::brick_ticks < rules::brick_laid_at);
}

} // namespace

World::World(std::shared_ptr<const Level> level)
    : level_(std::move(level)), trigger_masks_(std::make_shared<const TriggerMasks>(*level_)),
      terrain_(build_terrain(*level_)), counters_{.skills = level_->skills},
      lumikins_(level_->lumikins), trap_ready_ticks_(level_->traps.size()), trap_index_(*level_),
      blocker_fields_(level_->width, level_->lumikins),
      pending_edits_(max_edits_per_lumikin * level_->lumikins),
      events_(max_events_per_lumikin * level_->lumikins + level_->hatches.size()) {
    work_ = get_copy_work() + level_->width * Terrain::height / pixels_per_work;
    for (const Shape& shape : level_->terrain) {
        work_ += estimate_raster_cost(shape, level_->width) / raster_cost_per_work;
    }
}

/// Handles a walker's ordinary step, which is nearly every update, exactly as `update_lumikin`
/// would. Returns false, and changes nothing, in every other case.
[[gnu::always_inline]] inline bool World::try_walk_fast_path(Lumi& lumi) const {
    if (lumi.state != State::walk || lumi.fuse != 0) return false;
    // The reads start at the same row as in `probe_column`, so they share its arithmetic.
    constexpr int above = rules::step_up + 1;
    const int x = lumi.x + sign(lumi.facing), y = lumi.y, top = y - above;
    const StepTarget next = probe_column(terrain_, x, y);
    if (next.kind != StepTarget::Kind::ground) return false;
    // Anything overhead, or no support, is rare enough for the slow path, which tests for steel.
    if (terrain_.solid_rows(lumi.x, top, above + 1) != Rows{1} << above ||
        trigger_masks_->any.rows(x, top, above + rules::step_down + 1) != 0 ||
        blocker_fields_.turns_lumikin(lumi.x, y, lumi.facing)) {
        return false;
    }
    lumi.x = x;
    lumi.y = next.y;
    ++lumi.ticks;
    return true;
}

void World::step() {
    ++counters_.tick;
    events_.clear();
    has_assignment_events_ = false;
    update_blocker_fields();
    trap_index_.begin_tick();

    const int initial_remaining = remaining();
    for (Lumi& lumi : lumikins_) {
        if (!try_walk_fast_path(lumi)) update_lumikin(lumi);
    }
    if (remaining() != initial_remaining) {
        std::erase_if(lumikins_, [](const Lumi& lumi) { return lumi.number == removed_number; });
    }
    if (!pending_edits_.empty()) apply_edits(pending_edits_, terrain_);
    work_ += tick_work + std::ssize(lumikins_) + terrain_edit_work * std::ssize(pending_edits_);
    pending_edits_.clear();
    update_hatches();
}

void World::update_blocker_fields() {
    if (!blocker_fields_dirty_) return;
    blocker_fields_dirty_ = false;
    blocker_fields_.update(lumikins_);
    work_ += std::ssize(lumikins_) / 4 + blocker_field_work * std::ssize(blockers());
}

void World::update_lumikin(Lumi& lumi) {
    work_ += slow_path_work;
    UpdateContext context{lumi, terrain_, events_, pending_edits_};
    const int previous_y = lumi.y;
    const bool was_blocker = lumi.state == State::block;
    update_behavior(context);
    std::optional<EventKind> removal = check_removal(context, previous_y);
    if (!removal && lumi.on_ground() && try_trigger_trap(lumi)) removal = EventKind::trapped;
    if (!removal && lumi.fuse > 0) {
        if (--lumi.fuse == 0) {
            pending_edits_.push_back(context.make_edit(TerrainEdit::Tool::crater));
            removal = EventKind::burst;
        } else if (lumi.fuse % rules::ticks_per_second == 0) {
            context.emit_event(EventKind::fuse);
        }
    }
    if (removal || lumi.state != State::build) cancel_building(lumi);
    if (was_blocker && (removal || lumi.state != State::block)) blocker_fields_dirty_ = true;
    if (!removal) return;
    context.emit_event(*removal);
    ++(removal == EventKind::home ? counters_.saved : counters_.lost);
    lumi.number = removed_number;
}

std::optional<EventKind> World::predict_step(Lumi& lumi) {
    update_blocker_fields();
    ++work_;
    if (try_walk_fast_path(lumi)) return {};
    work_ += slow_path_work;
    const std::size_t event_count = events_.size();
    UpdateContext context{lumi, terrain_, events_, pending_edits_};
    const int previous_y = lumi.y;
    update_behavior(context);
    events_.resize(event_count);
    pending_edits_.clear();
    return check_removal(context, previous_y);
}

void World::update_behavior(UpdateContext& context) const {
    Lumi& lumi = context.lumi;
    if (lumi.on_ground() && !terrain_.solid(lumi.x, lumi.y)) {
        context.set_state(State::fall);
    } else if (obeys_blockers(lumi) && blocker_fields_.turns_lumikin(lumi.x, lumi.y, lumi.facing)) {
        // Turning consumes the tick, so a blocker never pushes a Lumikin into a wall.
        lumi.facing = opposite(lumi.facing);
        return context.emit_event(EventKind::turned_by_blocker);
    }
    ++lumi.ticks;
    switch (lumi.state) {
    case State::walk: return walk(context);
    case State::fall:
    case State::glide: return fall(context);
    case State::climb: return climb(context);
    case State::pull_up: return pull_up(context);
    case State::build: return build(context);
    case State::shrug: return shrug(context);
    case State::bash: return bash(context);
    case State::mine: return mine(context);
    case State::dig: return dig(context);
    case State::block: return;
    }
}

/// The event that removes the Lumikin after its move, if any. Traps and fuses are checked later.
std::optional<EventKind> World::check_removal(const UpdateContext& context, int previous_y) const {
    const Lumi& lumi = context.lumi;
    const int top = std::min(previous_y, lumi.y), count = std::abs(lumi.y - previous_y) + 1;
    if (trigger_masks_->any.rows(lumi.x, top, count) != 0) {
        if (lumi.on_ground() && trigger_masks_->exits.test(lumi.x, lumi.y)) return EventKind::home;
        if (trigger_masks_->pools.rows(lumi.x, top, count) != 0) return EventKind::drown;
    }
    if (context.landed_hard) return EventKind::splat;
    if (lumi.x < 0 || lumi.x >= level_->width || lumi.y >= Terrain::height) {
        return EventKind::fall_out;
    }
    return {};
}

bool World::try_trigger_trap(const Lumi& lumi) {
    if (!trigger_masks_->traps.test(lumi.x, lumi.y)) return false;
    const auto trap =
        trap_index_.find_ready_trap({lumi.x, lumi.y}, trap_ready_ticks_, tick(), work_);
    if (trap) trap_ready_ticks_[*trap] = tick() + rules::trap_cooldown;
    return trap.has_value();
}

/// Refunds the `build` skills that were queued but not started.
void World::cancel_building(Lumi& lumi) {
    counters_.skills[Skill::build] += lumi.queued;
    lumi.queued = lumi.bricks = 0;
}

void World::update_hatches() {
    const std::vector<Hatch>& hatches = level_->hatches;
    if (tick() == rules::hatch_opens) {
        for (const Hatch& hatch : hatches) {
            events_.push_back({EventKind::hatch_opens, hatch.x, hatch.y, hatch.facing, 0});
        }
    }
    if (released() == level_->lumikins || hatches.empty() ||
        tick() < rules::first_release + std::int64_t{released()} * level_->interval) {
        return;
    }
    const Hatch& hatch = hatches[released() % hatches.size()];
    const int number = ++counters_.released;
    lumikins_.push_back({.number = number, .x = hatch.x, .y = hatch.y, .facing = hatch.facing});
    events_.push_back({EventKind::release, hatch.x, hatch.y, hatch.facing, number});
}

bool World::only_blockers_left() const {
    return released() == level_->lumikins && !lumikins_.empty() &&
           std::ranges::all_of(lumikins_, [this](const Lumi& lumi) {
               return lumi.state == State::block && lumi.fuse == 0 &&
                      terrain_.solid(lumi.x, lumi.y);
           });
}

std::uint64_t World::hash() const {
    wick::Hash hash;
    hash.add(tick(), released(), saved(), lost(), terrain_.hash());
    for (const int count : counters_.skills.counts) hash.add(count);
    for (const int ready : trap_ready_ticks_) hash.add(ready);
    for (const Lumi& lumi : lumikins_) {
        hash.add(lumi.number, lumi.x, lumi.y, lumi.ticks, lumi.facing, lumi.state, lumi.climbs,
                 lumi.glides, lumi.fuse, lumi.fallen, lumi.bricks, lumi.queued);
    }
    return hash.value();
}

std::int64_t World::get_snapshot_work() const {
    return tick_work + std::ssize(lumikins_) / 4 + std::ssize(trap_ready_ticks_) / 32;
}

std::int64_t World::get_copy_work() const {
    return copy_work_per_column * level_->width + copy_work_per_trap * std::ssize(level_->traps) +
           std::ssize(lumikins_);
}

Snapshot World::take_snapshot(Snapshot buffer) {
    work_ += get_snapshot_work();
    buffer.lumikins.assign_range(lumikins_);
    buffer.trap_ready_ticks = trap_ready_ticks_;
    return {counters_, std::move(buffer.lumikins), std::move(buffer.trap_ready_ticks),
            terrain_.commit()};
}

void World::restore(const Snapshot& snapshot) {
    counters_ = snapshot.counters;
    lumikins_.assign_range(snapshot.lumikins);
    trap_ready_ticks_ = snapshot.trap_ready_ticks;
    work_ += get_snapshot_work() + terrain_.restore(snapshot.terrain);
    blocker_fields_dirty_ = true;
    events_.clear();
}

void World::restart() {
    restore({.counters = {.skills = level_->skills},
             .lumikins = {},
             .trap_ready_ticks = std::vector<int>(level_->traps.size()),
             .terrain = {}});
}

} // namespace lumikins
