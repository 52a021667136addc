#include <Sim/behaviors/block.hpp>

namespace lumikins {

void BlockerFields::update(std::span<const Lumi> lumikins) {
    for (const Point blocker : blockers_) fill_field(blocker, false);
    blockers_.clear();
    for (const Lumi& lumi : lumikins) {
        if (lumi.state == State::block)
            fill_field(blockers_.emplace_back(Point{lumi.x, lumi.y}), true);
    }
}

void BlockerFields::fill_field(Point blocker, bool value) {
    const auto [x, y] = blocker;
    const int top = y - rules::block_radius_y, bottom = y + rules::block_radius_y;
    fields_[index_of(Facing::right)].fill(x - rules::block_radius_x, top, x - 1, bottom, value);
    fields_[index_of(Facing::left)].fill(x + 1, top, x + rules::block_radius_x, bottom, value);
}

} // namespace lumikins
