#pragma once

#include <Sim/world.hpp>

namespace lumikins {

/// A seekable run: a world, its orders, and a fixed number of snapshots, which are densest near the
/// current tick.
///
/// The world at a tick includes that tick's orders. Later orders, after a rewind or from a replay,
/// are applied when their ticks are reached, until a new order or `drop_future` discards them.
class Timeline {
public:
    /// `orders` are a replay or a solution. Each gets its `lumikin` and `tick` when it is applied.
    explicit Timeline(const Level& level, std::vector<Step> orders = {});

    const World& world() const { return world_; }
    /// The events of the last `step`, including its orders, or of the last `assign_skill`. Empty
    /// after a seek.
    std::span<const Event> events() const { return events_; }

    void step();
    /// Assigns a skill at the current tick. On success, all later orders are discarded.
    bool assign_skill(int number, Skill skill);
    /// Moves to any tick, earlier or later.
    void seek(int tick);
    /// Moves to just before the last applied order, and discards it. Returns false if there is
    /// none.
    bool undo();
    /// Discards the orders that are not yet applied.
    void drop_future();

    /// All orders, as a replay's steps, including those that are not yet applied.
    const std::vector<Step>& orders() const { return orders_; }
    /// How many of them are applied.
    std::size_t orders_taken() const { return applied_order_count_; }
    /// The latest tick that this run has reached.
    int furthest_tick() const { return furthest_tick_; }

private:
    /// The world before the orders of its tick are applied.
    struct Keyframe {
        Snapshot snapshot;
        std::size_t applied_order_count = 0;

        int tick() const { return snapshot.counters.tick; }
    };

    /// The index of the latest keyframe that is not after the tick.
    std::size_t find_keyframe_index(int tick) const;
    void store_keyframe();
    void evict_keyframe();
    void apply_due_orders();
    void restore_keyframe(const Keyframe& keyframe);

    World world_;
    std::vector<Step> orders_;
    std::size_t applied_order_count_ = 0;
    int furthest_tick_ = 0;
    std::vector<Keyframe> keyframes_; // the used ones, sorted by tick, then unused buffers
    std::size_t keyframe_count_ = 0;
    std::vector<Event> events_;
};

} // namespace lumikins
