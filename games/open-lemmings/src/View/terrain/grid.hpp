#pragma once

#include <wick/core/geometry.hpp>

#include <cstdint>
#include <vector>

namespace lumikins::terrain {

/// A 2D array over a rectangle, indexed by absolute coordinates.
template <class T>
class Grid {
public:
    explicit Grid(wick::IntRect area, T fill = {}) : area_(area), cells_(area.w * area.h, fill) {}

    const wick::IntRect& area() const { return area_; }
    T& at(int x, int y) { return cells_[(y - area_.y) * area_.w + x - area_.x]; }
    const T& at(int x, int y) const { return cells_[(y - area_.y) * area_.w + x - area_.x]; }

private:
    wick::IntRect area_;
    std::vector<T> cells_;
};

/// A value from 0 to 255 per point. A binary mask holds only 0 and 255.
using Mask8 = Grid<std::uint8_t>;

/// A view of a grid with an offset added to each coordinate.
template <class T>
struct ShiftedGrid {
    const Grid<T>& grid;
    int dx, dy;

    const T& at(int x, int y) const { return grid.at(x + dx, y + dy); }
};

template <class T>
ShiftedGrid<T> shift_grid(const Grid<T>& grid, int dx, int dy) {
    return {grid, dx, dy};
}

/// Sets each point of `area` in `result` to `function` of the values of `sources` at that point.
/// The row loop is written for auto-vectorization. `result` may be one of `sources`.
template <class T, class Function, class... Sources>
void transform_grid(Grid<T>& result, wick::IntRect area, Function function,
                    const Sources&... sources) {
    const auto transform_row = [function](int count, T* out, const auto*... in) {
#pragma GCC ivdep
        for (int i = 0; i < count; ++i) out[i] = static_cast<T>(function(in[i]...));
    };
    for (int y = area.y; y < area.bottom(); ++y)
        transform_row(area.w, &result.at(area.x, y), &sources.at(area.x, y)...);
}

template <class Function, class... Sources>
Mask8 make_mask(wick::IntRect area, Function function, const Sources&... sources) {
    Mask8 field(area);
    transform_grid(field, area, function, sources...);
    return field;
}

/// Returns the non-negative remainder, for indexing a repeating tile.
constexpr int wrap_index(int value, int period) {
    return (value % period + period) % period;
}

constexpr wick::IntRect scale_rect(wick::IntRect area, int scale) {
    return {area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

} // namespace lumikins::terrain
