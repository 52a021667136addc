#include <Sim/steady_state_detector.hpp>

namespace lumikins {
namespace {

/// Reduces `ticks`, which grows without bound, to the part that affects the Lumikin's future.
/// Only walkers, blockers and bashers can stay in one state for ever.
Lumi normalize_ticks(Lumi lumi) {
    if (lumi.state == State::walk || lumi.state == State::block) lumi.ticks = 0;
    if (lumi.state == State::bash && lumi.ticks >= rules::swing_ticks) {
        lumi.ticks = rules::swing_ticks + lumi.ticks % rules::swing_ticks;
    }
    return lumi;
}

} // namespace

int SteadyStateDetector::observe(const World& world) {
    const Level& level = world.level();
    if (world.released() < level.lumikins && !level.hatches.empty()) {
        reset();
        return 0;
    }
    if (!is_started_ || world.terrain().hash() != terrain_hash_ ||
        world.remaining() != remaining_) {
        is_started_ = true;
        has_checkpoint_ = false;
        terrain_hash_ = world.terrain().hash();
        remaining_ = world.remaining();
        // By then every trap is ready, so a cycle that touches one causes a loss, and every
        // blocker that lost its support has fallen.
        next_checkpoint_tick_ = std::int64_t{world.tick()} + rules::trap_cooldown;
        // The longest common cycle crosses the level and returns.
        checkpoint_interval_ = 2 * level.width;
        return 0;
    }

    const std::span<const Lumi> lumikins = world.lumikins();
    int work = 0;
    if (has_checkpoint_) {
        work = static_cast<int>(unproven_.size()) / 2;
        std::erase_if(unproven_, [&](const Checkpoint& checkpoint) {
            const Lumi& lumi = lumikins[checkpoint.index];
            return lumi.x == checkpoint.state.x && normalize_ticks(lumi) == checkpoint.state;
        });
    }
    if (world.tick() < next_checkpoint_tick_) return work;

    if (!has_checkpoint_) {
        has_checkpoint_ = true;
        unproven_.resize(lumikins.size());
        for (std::size_t i = 0; i < unproven_.size(); ++i) unproven_[i].index = i;
    }
    for (Checkpoint& checkpoint : unproven_) {
        checkpoint.state = normalize_ticks(lumikins[checkpoint.index]);
    }
    next_checkpoint_tick_ += checkpoint_interval_;
    checkpoint_interval_ *= 2;
    return work + static_cast<int>(unproven_.size());
}

} // namespace lumikins
