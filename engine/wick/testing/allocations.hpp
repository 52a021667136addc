#pragma once

#include <cstddef>

/// Every test program counts its heap allocations.
namespace wick::testing {

/// The bytes that this thread has allocated so far.
std::size_t bytes_allocated();
/// The bytes that all threads together now hold.
std::size_t bytes_held();

/// The bytes that `work` allocates.
template <class Work>
std::size_t bytes_allocated_by(const Work& work) {
    const std::size_t before = bytes_allocated();
    work();
    return bytes_allocated() - before;
}

} // namespace wick::testing
