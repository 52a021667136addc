#include <wick/platform/memory.hpp>

#include <malloc.h>

namespace wick {

void configure_malloc() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    mallopt(M_ARENA_MAX, 1);
#endif
}

std::size_t get_allocation_size(void* block) {
    return malloc_usable_size(block);
}

} // namespace wick
