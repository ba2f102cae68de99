// Marks the edges of heap blocks, and blocks that are freed, in the shadow, and reports their use.
#pragma once
#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>

#include "faults.hpp"
#include "shadow.hpp"

// The linker sends this program's calls of malloc to __wrap_malloc, and so on.
extern "C" {
void* __real_malloc(size_t);
void* __real_calloc(size_t, size_t);
void* __real_realloc(void*, size_t);
void __real_free(void*);
}

namespace knightschool {
namespace {

constexpr size_t WIDEST_MARGIN = 256;
// Freed blocks are held back, so that a stale pointer does not land in a new block.
constexpr size_t HELD_BLOCKS = 4096, HELD_BYTES = 4 << 20;

// In blocks that have not been freed.
std::atomic<long long> live_bytes;

size_t with_margin(size_t size) {
    size_t margin = std::clamp<size_t>(size / 4, 8, WIDEST_MARGIN);
    return size > SIZE_MAX - margin ? SIZE_MAX : size + margin;
}

signed char* shadow_of(void* block) { return shadow_of(uintptr_t(block)); }

// The eight bytes before a block are the allocator's own.
void* with_edges_marked(void* block, size_t size) {
    if (!block) return nullptr;
    signed char* shadow = shadow_of(block);
    live_bytes += malloc_usable_size(block);
    shadow[-1] = BEFORE_BLOCK;
    std::fill(shadow + size / 8, shadow + malloc_usable_size(block) / 8, AFTER_BLOCK);
    if (size % 8) shadow[size / 8] = size % 8;
    return block;
}

// Works back from the end, so that the shadow of a large block's middle takes no memory.
void unmark(void* block) {
    signed char* shadow = shadow_of(block);
    live_bytes -= malloc_usable_size(block);
    shadow[-1] = 0;
    for (size_t i = malloc_usable_size(block) / 8; i && shadow[i - 1]; i--) shadow[i - 1] = 0;
}

// False for a block that a library has allocated by itself.
bool is_marked(void* block) {
    if (!block || shadow_of(block)[-1] != BEFORE_BLOCK) return false;
    if (*shadow_of(block) == FREED) fail_case("Double free: this memory was already freed.");
    return true;
}

void release(void* block) {
    unmark(block);
    __real_free(block);
}

void hold_back(void* block) {
    static struct { void* block; size_t size; } held[HELD_BLOCKS];
    static size_t oldest, count, bytes;
    static std::mutex turn;
    size_t size = malloc_usable_size(block);
    if (size > HELD_BYTES) return release(block);
    live_bytes -= size;
    std::fill_n(shadow_of(block), size / 8, FREED);
    std::lock_guard lock(turn);
    for (bytes += size; count == HELD_BLOCKS || bytes > HELD_BYTES; count--) {
        auto [old, old_size] = held[oldest++ % HELD_BLOCKS];
        std::fill_n(shadow_of(old) - 1, old_size / 8 + 1, 0);
        __real_free(old);
        bytes -= old_size;
    }
    held[(oldest + count++) % HELD_BLOCKS] = {block, size};
}

[[noreturn]] void fail_access(const char* verb, uintptr_t address) {
    char message[300];
    snprintf(message, sizeof message,
             *shadow_of(address) == FREED
                 ? "Use after free: your code %s memory that was already freed. Look for a node "
                   "used after delete, or a reference or iterator kept while its container changed."
                 : "Heap buffer overflow: your code %s memory just outside a block on the heap. "
                   "Look for an index, pointer or iterator that is out of range.",
             verb);
    fail_case(message);
}

}  // namespace
}  // namespace knightschool

extern "C" {

void* __wrap_malloc(size_t size) {
    return with_edges_marked(__real_malloc(with_margin(size)), size);
}

void* __wrap_calloc(size_t count, size_t each) {
    size_t size;
    if (__builtin_mul_overflow(count, each, &size)) return nullptr;
    return with_edges_marked(__real_calloc(1, with_margin(size)), size);
}

void* __wrap_realloc(void* block, size_t size) {
    if (is_marked(block)) unmark(block);
    return with_edges_marked(__real_realloc(block, with_margin(size)), size);
}

void __wrap_free(void* block) { is_marked(block) ? hold_back(block) : __real_free(block); }

#define REPORT_ACCESSES_OF(size)                                                       \
    void __asan_report_load##size(uintptr_t address) { fail_access("read", address); } \
    void __asan_report_store##size(uintptr_t address) { fail_access("wrote to", address); }
REPORT_ACCESSES_OF(1)
REPORT_ACCESSES_OF(2)
REPORT_ACCESSES_OF(4)
REPORT_ACCESSES_OF(8)
REPORT_ACCESSES_OF(16)
REPORT_ACCESSES_OF(_n)

// The stack and the globals carry no marks, so these have nothing to do.
void __asan_handle_no_return() {}
void __asan_before_dynamic_init(const void*) {}
void __asan_after_dynamic_init() {}

}

// The library's other forms call these. They are weak, since a solution may bring its own.
__attribute__((weak)) void* operator new(size_t size) {
    if (void* block = __wrap_malloc(size)) return block;
    throw std::bad_alloc();
}

__attribute__((weak)) void operator delete(void* block) noexcept { __wrap_free(block); }
