#include <Sim/trigger_masks.hpp>

namespace lumikins {

TriggerMasks::TriggerMasks(const Level& level)
    : exits(level.width), traps(level.width), pools(level.width), any(level.width) {
    const auto fill_area = [this](BitGrid& grid, int left, int top, int right, int bottom) {
        grid.fill(left, top, right, bottom);
        any.fill(left, top, right, bottom);
    };
    const auto fill_trigger_area = [&](BitGrid& grid, Point center) {
        fill_area(grid, center.x - rules::trigger_radius_x, center.y - rules::trigger_radius_y,
                  center.x + rules::trigger_radius_x, center.y + rules::trigger_radius_y);
    };
    for (const Point exit : level.exits) fill_trigger_area(exits, exit);
    for (const Point trap : level.traps) fill_trigger_area(traps, trap);
    // One extra row, for feet that stand on a pool's floor.
    for (const auto& [rect, liquid] : level.pools) {
        fill_area(pools, rect.x, rect.y, rect.x + rect.w - 1, rect.y + rect.h);
    }
}

} // namespace lumikins
