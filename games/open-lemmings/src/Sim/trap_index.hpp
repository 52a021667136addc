#pragma once

#include <Sim/level.hpp>

#include <span>

namespace lumikins {

/// Finds the traps that cover a pixel. All lookups of one tick together take time linear in the
/// number of Lumikins plus the number of traps, even if every trap covers every Lumikin.
class TrapIndex {
public:
    explicit TrapIndex(const Level& level);

    /// Call it at the start of each tick: traps that were cooling down may be ready again.
    void begin_tick() { ++generation_; }
    /// The lowest index of a trap that covers `feet` and whose `ready_ticks` entry is at most
    /// `tick`. Adds its cost to `work`.
    std::optional<std::size_t> find_ready_trap(Point feet, std::span<const int> ready_ticks,
                                               int tick, std::int64_t& work);

private:
    /// One pixel of one trap's trigger area.
    struct Entry {
        int pixel, trap;
        // In the first entry of a pixel: how many of its traps were found to be cooling down in
        // the tick `generation`.
        int skip_count = 0;
        std::uint64_t generation = 0;
    };

    std::vector<Entry> entries_; // sorted by pixel, then by trap
    std::uint64_t generation_ = 0;
};

} // namespace lumikins
