#pragma once

#include <Sim/bit_grid.hpp>
#include <Sim/level.hpp>
#include <Sim/lumi.hpp>
#include <Sim/preallocated_vector.hpp>

#include <span>

namespace lumikins {

/// The areas in which blockers turn other Lumikins. They are rasterized into bit grids, so a test
/// is one read regardless of the number of blockers.
class BlockerFields {
public:
    BlockerFields(int width, int lumikins)
        : fields_{BitGrid(width), BitGrid(width)}, blockers_(lumikins) {}

    /// Rebuilds the grids from the blockers among `lumikins`.
    void update(std::span<const Lumi> lumikins);

    bool turns_lumikin(int x, int y, Facing facing) const {
        return !blockers_.empty() && fields_[index_of(facing)].test(x, y);
    }
    std::span<const Point> blockers() const { return blockers_; }

private:
    void fill_field(Point blocker, bool value);

    std::array<BitGrid, 2> fields_; // indexed by the facing that they reverse
    PreallocatedVector<Point> blockers_;
};

} // namespace lumikins
