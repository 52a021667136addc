#pragma once

#include <Sim/lumi.hpp>

#include <vector>

namespace lumikins::search {

/// A hash table that assigns consecutive indices to Lumikin states: position, facing, behavior and
/// permanent skills. It uses linear probing, and a generation counter to clear in constant time.
class StateIndexTable {
public:
    static constexpr int table_full = -1;

    void clear() {
        ++generation_;
        size_ = 0;
    }

    /// The state's index, counted from 0 in order of insertion, or `table_full`.
    int find_or_insert(const Lumi& lumi) {
        const auto key = static_cast<std::uint32_t>(
            lumi.x << 15 | lumi.y << 7 | static_cast<int>(lumi.state) << 3 |
            static_cast<int>(lumi.facing) << 2 | lumi.climbs << 1 | lumi.glides);
        for (std::uint32_t i = key * 2654435761U >> (32 - slot_bits);;
             i = (i + 1) % slots_.size()) {
            Slot& slot = slots_[i];
            if (slot.generation != generation_) {
                if (size_ == std::ssize(slots_) * 3 / 4) return table_full;
                slot = {key, generation_, size_++};
            }
            if (slot.key == key) return slot.index;
        }
    }

private:
    static constexpr int slot_bits = 16;
    struct Slot {
        std::uint32_t key = 0, generation = 0;
        int index = 0;
    };

    std::vector<Slot> slots_ = std::vector<Slot>(1 << slot_bits);
    std::uint32_t generation_ = 1;
    int size_ = 0;
};

} // namespace lumikins::search
