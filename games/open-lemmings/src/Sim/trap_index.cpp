#include <Sim/trap_index.hpp>

#include <Sim/rules.hpp>

#include <algorithm>
#include <utility>

namespace lumikins {
namespace {

constexpr int trap_lookup_work = 4;

int get_pixel_index(int x, int y) {
    return x * rules::level_height + y;
}

} // namespace

TrapIndex::TrapIndex(const Level& level) {
    for (int trap = 0; trap < std::ssize(level.traps); ++trap) {
        const Point position = level.traps[trap];
        const int top = std::max(position.y - rules::trigger_radius_y, 0);
        const int bottom = std::min(position.y + rules::trigger_radius_y, rules::level_height - 1);
        for (int dx = -rules::trigger_radius_x; dx <= rules::trigger_radius_x; ++dx) {
            for (int y = top; y <= bottom; ++y) {
                entries_.push_back({.pixel = get_pixel_index(position.x + dx, y), .trap = trap});
            }
        }
    }
    std::ranges::stable_sort(entries_, {}, &Entry::pixel);
}

std::optional<std::size_t> TrapIndex::find_ready_trap(Point feet, std::span<const int> ready_ticks,
                                                      int tick, std::int64_t& work) {
    work += trap_lookup_work;
    const int pixel_index = get_pixel_index(feet.x, feet.y);
    const auto first = std::ranges::lower_bound(entries_, pixel_index, {}, &Entry::pixel);
    if (first == entries_.end()) return {};
    if (std::exchange(first->generation, generation_) != generation_) first->skip_count = 0;
    for (auto entry = first + first->skip_count;
         entry != entries_.end() && entry->pixel == pixel_index;
         ++entry, ++first->skip_count, ++work) {
        if (ready_ticks[entry->trap] <= tick) return entry->trap;
    }
    return {};
}

} // namespace lumikins
