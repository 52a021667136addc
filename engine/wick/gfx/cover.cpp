#include <wick/gfx/cover.hpp>

#include <bit>
#include <cmath>

namespace wick {
namespace {

/// Extends the last run if `cell` is adjacent to it, and otherwise starts a run.
void append_cell(std::vector<Rect>& runs, Rect cell) {
    if (!runs.empty() && runs.back().y == cell.y && runs.back().right() > cell.x - 0.01F)
        runs.back().w = cell.right() - runs.back().x;
    else
        runs.push_back(cell);
}

} // namespace

Cover::Cover(const Pixmap& pixels, Rect bounds, float cell_size, int border) {
    if (pixels.bounds().empty()) {
        see_through = {bounds};
        return;
    }
    const Vec2 scale = Vec2(pixels.size() - 2 * border) / bounds.size();
    for (int row = 0; row * cell_size < bounds.h; ++row) {
        for (int column = 0; column * cell_size < bounds.w; ++column) {
            const Rect part =
                Rect::at(bounds.corner() + Vec2(column, row) * cell_size, Vec2(cell_size))
                    .overlap(bounds);
            // Linear filtering reads one more pixel on each side.
            const IntRect area =
                IntRect::at(Int2((part.corner() - bounds.corner()) * scale) + border,
                            part.size() * scale + 0.99F)
                    .grown(1)
                    .overlap(pixels.bounds());
            Pixel any = 0, all = ~any;
            for (int y = area.y; y < area.bottom(); ++y) {
                for (const Pixel pixel : std::span(&pixels.at(area.x, y), area.w)) {
                    any |= pixel;
                    all &= pixel;
                }
            }
            if (any != 0) append_cell(painted, part);
            if (all < 0xff000000) append_cell(see_through, part);
        }
    }
}

void Patches::add(Rect part) {
    part = part.overlap(area_);
    if (part.empty()) return;
    const Vec2 scale = Vec2(grid_size) / area_.size();
    const Vec2 from = (part.corner() - area_.corner()) * scale, to = from + part.size() * scale;
    const int width = std::min<int>(std::ceil(to.x), grid_size.x) - static_cast<int>(from.x);
    for (int y = static_cast<int>(from.y); y < std::min<int>(std::ceil(to.y), grid_size.y); ++y) {
        rows_[y] |= ((Row{1} << width) - 1) << static_cast<int>(from.x);
    }
}

Patches Patches::operator&(const Patches& other) const {
    Patches intersection = *this;
    for (int y = 0; y < grid_size.y; ++y) intersection.rows_[y] &= other.rows_[y];
    return intersection;
}

void Patches::each(FunctionRef<void(Rect)> visit) const {
    const Vec2 size = area_.size() / Vec2(grid_size);
    auto remaining = rows_;
    for (int y = 0; y < grid_size.y; ++y) {
        while (remaining[y] != 0) {
            const int x = std::countr_zero(remaining[y]),
                      width = std::countr_one(remaining[y] >> x);
            const Row run = ((Row{1} << width) - 1) << x;
            int bottom = y;
            for (; bottom < grid_size.y && (remaining[bottom] & run) == run; ++bottom)
                remaining[bottom] &= ~run;
            visit(Rect::at(area_.corner() + Vec2(x, y) * size, Vec2(width, bottom - y) * size));
        }
    }
}

} // namespace wick
