#pragma once

#include <Sim/behaviors/block.hpp>
#include <Sim/event.hpp>
#include <Sim/level.hpp>
#include <Sim/lumi.hpp>
#include <Sim/terrain.hpp>
#include <Sim/terrain_edit.hpp>
#include <Sim/trap_index.hpp>
#include <Sim/trigger_masks.hpp>
#include <Sim/work.hpp>

namespace lumikins {

struct UpdateContext;

/// The counters that change during a run.
struct Counters {
    int tick = 0;
    int released = 0, saved = 0, lost = 0;
    Skills skills{}; // not yet used
};

/// The state of a run at one tick. Its size depends on the number of Lumikins and on the terrain
/// that changed, not on the size of the level.
struct Snapshot {
    Counters counters;
    std::vector<Lumi> lumikins;
    std::vector<int> trap_ready_ticks; // the tick at which each trap's cooldown ends
    Terrain::Revision terrain;
};

/// The simulation of one level.
class World {
public:
    /// The work of a tick without any Lumikin.
    static constexpr int tick_work = 4;

    explicit World(const Level& level) : World(std::make_shared<const Level>(level)) {}
    explicit World(std::shared_ptr<const Level> level);

    /// Simulates one tick. It does not allocate.
    void step();

    bool can_assign_skill(int number, Skill skill) const;
    bool can_assign_skill(const Lumi& lumi, Skill skill) const;
    /// Assigns `skill` to Lumikin `number` immediately. Returns false, and changes nothing, if
    /// `can_assign_skill` is false.
    bool assign_skill(int number, Skill skill);
    /// Hit test: the number of the Lumikin that a pointer at `x`, `y` selects, among those whose
    /// body is within `radius`. It prefers one that `skill` can be assigned to, then one with
    /// `facing`, then a worker, then the nearest.
    std::optional<int> pick_lumikin(int x, int y, Skill skill, std::optional<Facing> facing = {},
                                    int radius = 6) const;

    const Level& level() const { return *level_; }
    const Terrain& terrain() const { return terrain_; }
    const TriggerMasks& trigger_masks() const { return *trigger_masks_; }
    /// The active Lumikins, sorted by number.
    std::span<const Lumi> lumikins() const { return lumikins_; }
    /// The positions of the blockers at the start of the last step.
    std::span<const Point> blockers() const { return blocker_fields_.blockers(); }
    /// Null if Lumikin `number` is not active.
    const Lumi* find_lumikin(int number) const;
    /// The events of the last step or, if skills were assigned since, of those assignments.
    std::span<const Event> events() const { return events_; }

    /// The number of steps simulated so far.
    int tick() const { return counters_.tick; }
    int released() const { return counters_.released; }
    int saved() const { return counters_.saved; }
    int lost() const { return counters_.lost; }
    /// The number of Lumikins that are active or not yet released.
    int remaining() const { return level_->lumikins - saved() - lost(); }
    int skills_left(Skill skill) const { return counters_.skills[skill]; }
    const Skills& remaining_skills() const { return counters_.skills; }
    int skills_used() const { return level_->skills.total() - counters_.skills.total(); }
    /// The ticks until the trap at `index` of `Level::traps` is ready; 0 if it is.
    int trap_cooldown(std::size_t index) const {
        return std::max(trap_ready_ticks_[index] - tick(), 0);
    }

    bool won() const { return saved() >= level_->save; }
    /// Whether too many Lumikins are lost to reach `Level::save`.
    bool is_unwinnable() const { return saved() + remaining() < level_->save; }
    /// Whether no Lumikin remains. `RunEvaluator` also detects runs that end in a steady state.
    bool ended() const { return remaining() == 0; }
    /// Whether all Lumikins are released, and every active one is a blocker that will stay one.
    bool only_blockers_left() const;
    /// A checksum of all state that affects future ticks.
    std::uint64_t hash() const;
    /// The work that this object has done in construction, steps, predictions and snapshots. It is
    /// not part of the state: `restore` does not rewind it.
    std::int64_t work() const { return work_; }
    /// The work of copying this object.
    std::int64_t get_copy_work() const;

    /// Advances `lumi`, which is not part of the world, by one tick on the current terrain. Its
    /// terrain edits are discarded, and traps and fuses are ignored. Returns the event that would
    /// remove it, if any.
    std::optional<EventKind> predict_step(Lumi& lumi);

    /// Reuses the memory of `buffer`.
    Snapshot take_snapshot(Snapshot buffer = {});
    /// Restores a snapshot of any run of this level, earlier or later.
    void restore(const Snapshot& snapshot);
    /// Restores the state at tick 0, which is much cheaper than rasterizing the level again.
    void restart();

private:
    bool try_walk_fast_path(Lumi& lumi) const;
    void update_lumikin(Lumi& lumi);
    void update_behavior(UpdateContext& context) const;
    void update_blocker_fields();
    void update_hatches();
    std::optional<EventKind> check_removal(const UpdateContext& context, int previous_y) const;
    bool try_trigger_trap(const Lumi& lumi);
    void cancel_building(Lumi& lumi);
    std::int64_t get_snapshot_work() const;

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const TriggerMasks> trigger_masks_;
    Terrain terrain_;
    Counters counters_;
    PreallocatedVector<Lumi> lumikins_;
    std::vector<int> trap_ready_ticks_;

    TrapIndex trap_index_;
    BlockerFields blocker_fields_;
    bool blocker_fields_dirty_ = false;
    PreallocatedVector<TerrainEdit> pending_edits_;
    PreallocatedVector<Event> events_;
    bool has_assignment_events_ = false;
    std::int64_t work_ = 0;
};

} // namespace lumikins
