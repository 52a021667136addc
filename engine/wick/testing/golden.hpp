#pragma once

#include <wick/gfx/pixmap.hpp>

#include <string_view>

namespace wick::testing {

/// The absolute difference between two images of the same size, in channel values from 0 to 255.
struct Difference {
    double mean = 0;
    int max_block_mean = 0; ///< the largest mean of any 8x8 block, which detects small defects
    Pixmap image;

    static Difference between(const Pixmap& a, const Pixmap& b);
    /// Whether rounding differences between back ends and processors can account for it.
    bool is_within_tolerance() const { return mean <= 1.5 && max_block_mean <= 14; }
};

/// Compares `actual` with the game's `tests/golden/NAME.png`. If they differ, it saves the
/// expected, actual and difference images in the build directory's `shots/`, and throws
/// `CheckFailed`. With `WICK_UPDATE_GOLDEN=1` (`test --update`), it replaces the golden image.
///
/// All images checked under one name, such as one from each back end, must match the first.
void check_golden(const Pixmap& actual, std::string_view name);

} // namespace wick::testing
