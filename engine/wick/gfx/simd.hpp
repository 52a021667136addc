#pragma once

#include <wick/core/geometry.hpp>

#include <bit>
#include <cstdint>

/// Four-lane vectors, with which the four edges of a sprite are computed in one operation.
namespace wick::simd {

using Floats = float __attribute__((vector_size(16)));
/// Also the result of a comparison: -1 in each lane where it is true, otherwise 0.
using Ints = std::int32_t __attribute__((vector_size(16)));

/// Lanes 0 and 1, twice: the left and top of a set of edges, aligned with all four edges.
inline Floats repeat_low(Floats values) {
    return __builtin_shufflevector(values, values, 0, 1, 0, 1);
}
/// Lanes 2 and 3, twice.
inline Floats repeat_high(Floats values) {
    return __builtin_shufflevector(values, values, 2, 3, 2, 3);
}

/// A rectangle in one register, as x, y, w, h.
struct Box {
    Box(Floats lanes) : values(lanes) {}
    Box(const Rect& rect) : values(std::bit_cast<Floats>(rect)) {}

    Rect to_rect() const { return std::bit_cast<Rect>(values); }
    /// x, y, x, y.
    Floats get_corner() const { return repeat_low(values); }
    /// w, h, w, h.
    Floats get_size() const { return repeat_high(values); }
    /// 0, 0, w, h.
    Floats get_edge_offsets() const {
        return __builtin_shufflevector(Floats{}, values, 0, 1, 6, 7);
    }
    /// Left, top, right, bottom.
    Floats get_edges() const { return get_corner() + get_edge_offsets(); }

    Floats values;
};

inline Floats abs(Floats values) {
    return std::bit_cast<Floats>(std::bit_cast<Ints>(values) & 0x7fffffff);
}

/// Rounds to the nearest integer.
inline Floats round(Floats values) {
    constexpr float magic = 0x1.8p23F; // a float of this magnitude has no fraction bits
    return values + magic - magic;
}

/// Whether lanes 0 and 1 of `mask` are true.
inline bool all_low(Ints mask) {
    return std::bit_cast<std::int64_t>(__builtin_shufflevector(mask, mask, 0, 1)) == -1;
}
inline bool all(Ints mask) {
    return all_low(mask & __builtin_shufflevector(mask, mask, 2, 3, 2, 3));
}

} // namespace wick::simd
