#pragma once

#include <wick/gfx/simd.hpp>

#include <array>

namespace wick {

/// Rounds quad edges to pixel boundaries so that adjacent quads neither overlap nor leave a gap.
///
/// The right edge of one tile and the left edge of the next differ by floating-point error, so
/// near a rounding tie they could round apart. The first edge of a frame that is near a tie
/// therefore decides that tie for all later edges.
class EdgeSnapper {
public:
    /// Moves the tie away from exact half pixels, which are common coordinates.
    static constexpr float bias = 0.0117F;
    /// An edge is near a tie if, after `bias`, rounding moves it by at least this many pixels.
    static constexpr float tie_distance = 0.497F;

    /// `edges` is left, top, right, bottom.
    simd::Floats snap(simd::Floats edges) {
        const simd::Floats biased = edges - bias;
        simd::Floats snapped = simd::round(biased);
        if (simd::all(simd::abs(biased - snapped) < tie_distance)) [[likely]]
            return snapped;
        for (int lane = 0; lane < 4; ++lane) {
            const float error = biased[lane] - snapped[lane];
            if (error * error >= tie_distance * tie_distance)
                snapped[lane] = resolve_tie(lane % 2, snapped[lane] - (error < 0), error < 0);
        }
        return snapped;
    }

    void reset() { ties_ = {}; }

private:
    enum class Tie : std::uint8_t { undecided, down, up };
    static constexpr std::size_t table_size = 1024;

    /// Returns `lower` or `lower + 1`.
    float resolve_tie(int axis, float lower, bool rounds_up) {
        Tie& tie = ties_[axis][static_cast<std::int64_t>(lower) & (table_size - 1)];
        if (tie == Tie::undecided) tie = rounds_up ? Tie::up : Tie::down;
        return lower + (tie == Tie::up);
    }

    std::array<std::array<Tie, table_size>, 2> ties_{}; // by axis, then pixel modulo `table_size`
};

} // namespace wick
