#pragma once

#include <wick/core/hash.hpp>

namespace wick {

/// A seeded generator that gives the same numbers with every compiler and standard library.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(mix_bits(seed + 1)) {}

    constexpr std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15); }

    /// From 0 up to, but not including, `count`.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// From `low` up to `high`.
    constexpr float real(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40) / (1 << 24);
    }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace wick
