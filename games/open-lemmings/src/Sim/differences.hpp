#pragma once

#include <cstring>

namespace lumikins {

/// Calls `visit(i)` for each index below `count` at which two rows differ, in ascending order.
/// Adjacent terrain rows are mostly equal, so equal blocks are skipped with `memcmp`.
template <class Cell, class Visit>
void for_each_difference(const Cell* first, const Cell* second, int count, const Visit& visit) {
    constexpr int stride = 8;
    const auto compare = [&](int from, int to) {
        for (int i = from; i < to; ++i) {
            if (first[i] != second[i]) visit(i);
        }
    };
    int start = 0;
    for (; start + stride <= count; start += stride) {
        if (std::memcmp(first + start, second + start, stride * sizeof(Cell)) != 0) [[unlikely]]
            compare(start, start + stride);
    }
    compare(start, count);
}

} // namespace lumikins
