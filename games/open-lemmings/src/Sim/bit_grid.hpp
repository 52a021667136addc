#pragma once

#include <Sim/rules.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lumikins {

/// A bit mask of up to 29 pixels of one column. Bit 0 is the top pixel.
using Rows = std::uint32_t;

/// The mask of the first `count` rows.
constexpr Rows first_rows(int count) {
    return (Rows{1} << count) - 1;
}

/// One bit for each pixel of a level, in column-major order, so that one read returns all the rows
/// that a step tests. Bits outside the level read as 0.
class BitGrid {
public:
    /// The number of rows in a word. A chunk is two bands high, and the level eight.
    static constexpr int band = 29;
    static constexpr int bands = rules::level_height / band;

    explicit BitGrid(int width) : width_(width), words_(static_cast<std::size_t>(width) * stride) {}

    int width() const { return width_; }

    /// `count` rows of column `x`, from `top` down.
    Rows rows(int x, int top, int count) const {
        if (!is_in_range(x, top)) return 0;
        const auto row = static_cast<unsigned>(top + band);
        const Rows* word = &words_[x * stride + row / band];
        return static_cast<Rows>((word[0] | std::uint64_t{word[1]} << band) >> row % band) &
               first_rows(count);
    }
    bool test(int x, int y) const { return rows(x, y, 1) != 0; }

    Rows& word(int x, int band_index) { return words_[x * stride + 1 + band_index]; }

    /// Calls `visit(band_index, bits)` for each word that `rows` overlaps inside the level.
    template <class Visit>
    void for_each_word(int x, int top, Rows rows, const Visit& visit) const {
        if (!is_in_range(x, top)) return;
        const int first = (top + band) / band - 1;
        const std::uint64_t word_pair = std::uint64_t{rows} << (top + band) % band;
        for (int i = 0; i < 2; ++i) {
            const auto bits = static_cast<Rows>(word_pair >> (i * band)) & first_rows(band);
            if (bits != 0 && first + i >= 0 && first + i < bands) visit(first + i, bits);
        }
    }

    /// Sets or clears the pixels from `left`, `top` to `right`, `bottom`, inclusive.
    void fill(int left, int top, int right, int bottom, bool value = true) {
        bottom = std::min(bottom, rules::level_height - 1);
        for (int y = std::max(top, 0); y <= bottom; y += band) {
            const Rows rows = first_rows(std::min(band, bottom - y + 1));
            for (int x = std::max(left, 0); x <= std::min(right, width_ - 1); ++x) {
                for_each_word(x, y, rows, [&](int i, Rows bits) {
                    word(x, i) = value ? word(x, i) | bits : word(x, i) & ~bits;
                });
            }
        }
    }

    bool operator==(const BitGrid&) const = default;

private:
    static constexpr int stride = bands + 2; // with a word of padding above and below

    bool is_in_range(int x, int top) const {
        return static_cast<unsigned>(x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(top + band) < rules::level_height + band;
    }

    int width_;
    std::vector<Rows> words_;
};

} // namespace lumikins
