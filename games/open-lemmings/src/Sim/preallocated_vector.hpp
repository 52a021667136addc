#pragma once

#include <vector>

namespace lumikins {

/// A vector whose copies keep its capacity, so that filling a copy does not allocate either.
template <class Item>
class PreallocatedVector : public std::vector<Item> {
public:
    explicit PreallocatedVector(std::size_t capacity) { this->reserve(capacity); }
    PreallocatedVector(const PreallocatedVector& other) : std::vector<Item>() { *this = other; }
    PreallocatedVector(PreallocatedVector&&) noexcept = default;
    PreallocatedVector& operator=(const PreallocatedVector& other) {
        this->reserve(other.capacity());
        std::vector<Item>::operator=(other);
        return *this;
    }
    PreallocatedVector& operator=(PreallocatedVector&&) noexcept = default;
};

} // namespace lumikins
