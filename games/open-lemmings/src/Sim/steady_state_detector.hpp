#pragma once

#include <Sim/world.hpp>

namespace lumikins {

/// Proves that a run has reached a steady state: unless a skill is assigned, no Lumikin will ever
/// be released, saved or lost, and the terrain will not change.
///
/// Lumikins affect each other only through the terrain, blockers and traps. While those are
/// constant, each Lumikin is a separate finite-state machine, so Brent's cycle detection runs on
/// each one. The proof takes a few times the longest period, not the periods' common multiple.
class SteadyStateDetector {
public:
    /// Call it after each `World::step`. Returns the work done, in the units of `World::work`.
    int observe(const World& world);
    /// Discards the proof. Call it after assigning a skill or restoring a snapshot.
    void reset() { is_started_ = false; }

    bool is_steady() const { return is_started_ && has_checkpoint_ && unproven_.empty(); }

private:
    /// A Lumikin that has not yet returned to its state at the last checkpoint.
    struct Checkpoint {
        std::size_t index; // into `World::lumikins`
        Lumi state;
    };

    bool is_started_ = false, has_checkpoint_ = false;
    std::uint64_t terrain_hash_ = 0;
    int remaining_ = 0;
    std::int64_t next_checkpoint_tick_ = 0, checkpoint_interval_ = 0;
    std::vector<Checkpoint> unproven_;
};

} // namespace lumikins
