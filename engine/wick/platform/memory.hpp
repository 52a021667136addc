#pragma once

#include <cstddef>

namespace wick {

/// Makes the allocator return large blocks to the system as they are freed. By default glibc keeps,
/// for each thread, the peak that loading images has reached.
void configure_malloc();

/// The usable size of a block from `malloc`, or 0 for null.
std::size_t get_allocation_size(void* block);

} // namespace wick
