#pragma once

#include <Sim/bit_grid.hpp>
#include <Sim/facing.hpp>
#include <Sim/material.hpp>
#include <Sim/preallocated_vector.hpp>

#include <memory>
#include <span>

namespace lumikins {

/// The destructible terrain: four bit planes, and a persistent change log for snapshots.
class Terrain {
    struct LogEntry;

public:
    static constexpr int height = rules::level_height;
    static constexpr int chunk_width = 64, chunk_height = 58;

    /// A node of the change log. It stores only its changes, shares its ancestors, and is valid for
    /// any terrain built from the same level. A null revision is the initial terrain.
    using Revision = std::shared_ptr<const LogEntry>;

    /// `pixels` is in row-major order.
    Terrain(int width, std::span<const Material> pixels);

    int width() const { return planes_[solid_plane].width(); }
    /// Air outside the level.
    Material at(int x, int y) const;
    bool solid(int x, int y) const { return planes_[solid_plane].test(x, y); }

    int chunk_columns() const { return (width() + chunk_width - 1) / chunk_width; }
    static constexpr int chunk_rows() { return height / chunk_height; }
    /// A hash of a chunk's pixels, so an undone edit restores it. 0 outside the level.
    std::uint64_t chunk_version(int chunk_x, int chunk_y) const;
    /// A checksum of all pixels.
    std::uint64_t hash() const { return hash_; }

    // Masks of the matching pixels among `count` rows of column `x`, from `top` down.
    Rows solid_rows(int x, int top, int count) const {
        return planes_[solid_plane].rows(x, top, count);
    }
    Rows brick_rows(int x, int top, int count) const {
        return planes_[brick_plane].rows(x, top, count);
    }
    /// The pixels that stop a tunnel heading that way: steel, and opposing one-way terrain.
    Rows blocking_rows(int x, int top, int count, Facing facing) const {
        return planes_[facing == Facing::left ? stops_left : stops_right].rows(x, top, count);
    }
    Rows steel_rows(int x, int top, int count) const {
        return blocking_rows(x, top, count, Facing::left) &
               blocking_rows(x, top, count, Facing::right);
    }

    /// Clears `count` rows of column `x`, except for steel.
    void cut(int x, int top, int count);
    /// Fills the empty pixels among `count` rows of column `x` with brick.
    void lay(int x, int top, int count);

    /// Appends the uncommitted changes to the log, and returns the current revision.
    Revision commit();
    /// Undoes and redoes the changes between the current state and `target`. Returns their number,
    /// to which its cost is proportional.
    int restore(const Revision& target);

    bool operator==(const Terrain& other) const { return planes_ == other.planes_; }

private:
    enum Plane : std::uint8_t { solid_plane, stops_left, stops_right, brick_plane, plane_count };
    using Planes = std::array<BitGrid, plane_count>;

    /// An XOR mask for one word, so it is its own inverse.
    struct Change {
        std::uint16_t x;
        std::uint8_t plane, band;
        Rows bits;
    };

    void toggle_rows(Plane plane, int x, int top, Rows rows);
    void apply_change(const Change& change);
    template <class Visit>
    void take_uncommitted(const Visit& visit);

    Planes planes_;
    std::vector<std::uint64_t> versions_;
    std::uint64_t hash_ = 0;

    // Changes since the last commit accumulate in preallocated planes, so an edit does not
    // allocate.
    Revision revision_;
    Planes uncommitted_;
    PreallocatedVector<int> changed_columns_;
    std::vector<bool> column_changed_;
};

} // namespace lumikins
