#pragma once

#include <wick/core/function_ref.hpp>
#include <wick/gfx/pixmap.hpp>

#include <array>

/// Overdraw reduction. Without a GPU, drawing time is proportional to the area covered, so draw a
/// large image `clipped` to the cells in which it is neither empty nor occluded.
namespace wick {

/// A conservative, coarse map of an image's coverage, as horizontal runs of cells.
struct Cover {
    std::vector<Rect> painted;     ///< cells with any nonzero pixel
    std::vector<Rect> see_through; ///< cells with any pixel that is not opaque

    Cover() = default;
    /// `bounds` is the area of `pixels` without its `border` pixels, in the units of `cell_size`.
    Cover(const Pixmap& pixels, Rect bounds, float cell_size, int border = 0);
};

/// A set of cells in a coarse grid over `area`.
class Patches {
public:
    explicit Patches(Rect area) : area_(area) {}

    /// Adds every cell that `part` overlaps.
    void add(Rect part);
    /// The intersection. Both operands must have the same `area`.
    Patches operator&(const Patches& other) const;
    /// Calls `visit` with disjoint rectangles whose union is the set.
    void each(FunctionRef<void(Rect)> visit) const;

private:
    using Row = std::uint64_t;
    static constexpr Int2 grid_size{60, 29};

    Rect area_;
    std::array<Row, grid_size.y> rows_{};
};

} // namespace wick
