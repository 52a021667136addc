#include <wick/testing/allocations.hpp>

#include <wick/platform/memory.hpp>

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocated = 0;
std::atomic<std::size_t> held = 0;

} // namespace

std::size_t wick::testing::bytes_allocated() {
    return allocated;
}

std::size_t wick::testing::bytes_held() {
    return held;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    void* memory = std::malloc(size > 0 ? size : 1);
    allocated += size;
    held += wick::get_allocation_size(memory);
    return memory;
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    held -= wick::get_allocation_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    operator delete(memory);
}
