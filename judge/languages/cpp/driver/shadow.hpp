// The shadow: a byte for every eight of memory, which compiled code reads before each access.
// 0 allows all eight, 1 to 7 allow the first so many, and a Mark allows none.
//
// AddressSanitizer's library reserves terabytes for it, which rules out a limit on address space.
// Here each piece is mapped when it is first touched, so the limit stays.
#pragma once
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

namespace knightschool {
namespace {

// The offset is also among the compiler's flags, in installed.py.
constexpr uintptr_t SHADOW_OFFSET = 0x1000000000, SHADOW_PIECE = 1 << 20;
enum Mark : signed char { BEFORE_BLOCK = -1, AFTER_BLOCK = -2, FREED = -3 };

signed char* shadow_of(uintptr_t address) {
    return reinterpret_cast<signed char*>(address / 8 + SHADOW_OFFSET);
}

// The memory that this address describes, or 0 if it cannot be in the shadow.
uintptr_t described_by(uintptr_t address) {
    uintptr_t index = address - SHADOW_OFFSET;
    return index <= UINTPTR_MAX / 8 ? index * 8 : 0;
}

bool is_mapped(uintptr_t address) {
    unsigned char resident;
    return !mincore(reinterpret_cast<void*>(address & -uintptr_t(getpagesize())), 1, &resident);
}

bool map_shadow_at(uintptr_t address) {
    void* piece = reinterpret_cast<void*>(address & -SHADOW_PIECE);
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
    // Another thread may have got there first.
    return mmap(piece, SHADOW_PIECE, PROT_READ | PROT_WRITE, flags, -1, 0) == piece ||
           errno == EEXIST;
}

}  // namespace
}  // namespace knightschool
