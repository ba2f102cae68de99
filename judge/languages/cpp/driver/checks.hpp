// Names the undefined behaviour that g++'s -fsanitize checks find. The compiled code calls these
// functions, with records whose layout is the compiler's.
#pragma once
#include <cstdarg>

#include "faults.hpp"

namespace knightschool {
namespace {

struct Type {
    uint16_t kind, width_and_sign;
    char quoted_name[1];

    unsigned bits() const { return 1 << (width_and_sign >> 1); }
};

struct Operation {
    Place place;
    const Type* type;
};

struct Shift {
    Place place;
    const Type *left, *right;
};

// An operand in decimal. One that is wider than a pointer is passed by its address.
struct Number {
    char text[24] = "(a 128-bit number)";

    Number(const Type* type, uintptr_t value) {
        if (type->bits() > 64) return;
        unsigned spare = 64 - type->bits();
        unsigned long long high = static_cast<unsigned long long>(value) << spare;
        if (type->width_and_sign & 1) sprintf(text, "%lld", static_cast<long long>(high) >> spare);
        else sprintf(text, "%llu", high >> spare);
    }
};

[[noreturn]] void fail_at(const Place& place, const char* format, ...) {
    char message[600];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fail_case(message, place.own_line());
}

[[noreturn]] void overflow(const Operation* at, uintptr_t left, char sign, uintptr_t right) {
    fail_at(at->place, "Signed integer overflow: %s %c %s does not fit in %s.%s",
            Number(at->type, left).text, sign, Number(at->type, right).text, at->type->quoted_name,
            at->type->bits() < 64 ? " Use long long, or keep the values smaller." : "");
}

}  // namespace
}  // namespace knightschool

extern "C" {

void __ubsan_handle_add_overflow_abort(Operation* at, uintptr_t left, uintptr_t right) {
    overflow(at, left, '+', right);
}

void __ubsan_handle_sub_overflow_abort(Operation* at, uintptr_t left, uintptr_t right) {
    overflow(at, left, '-', right);
}

void __ubsan_handle_mul_overflow_abort(Operation* at, uintptr_t left, uintptr_t right) {
    overflow(at, left, '*', right);
}

void __ubsan_handle_negate_overflow_abort(Operation* at, uintptr_t value) {
    fail_at(at->place, "Signed integer overflow: the negation of %s does not fit in %s.",
            Number(at->type, value).text, at->type->quoted_name);
}

void __ubsan_handle_divrem_overflow_abort(Operation* at, uintptr_t left, uintptr_t right) {
    bool by_zero = at->type->bits() > 64 ? !*reinterpret_cast<uint64_t*>(right) : !right;
    if (by_zero) fail_at(at->place, "Integer division by zero.");
    overflow(at, left, '/', right);
}

void __ubsan_handle_shift_out_of_bounds_abort(Shift* at, uintptr_t, uintptr_t distance) {
    fail_at(at->place, "Shift out of range: %s can be shifted by 0 to %u bits, not by %s.%s",
            at->left->quoted_name, at->left->bits() - 1, Number(at->right, distance).text,
            at->left->bits() < 64 ? " For 64 bits, write 1LL << n." : "");
}

void __ubsan_handle_float_cast_overflow_abort(Place* place, uintptr_t) {
    fail_at(*place, "Conversion out of range: a floating-point value does not fit in the integer "
                    "type that it is given.");
}

void __ubsan_handle_out_of_bounds_abort(Place* place, uintptr_t) {
    fail_at(*place, "Index out of bounds for an array.");
}

void __ubsan_handle_vla_bound_not_positive_abort(Operation* at, uintptr_t length) {
    fail_at(at->place, "An array's length must be positive, and this one's is %s.",
            Number(at->type, length).text);
}

void __ubsan_handle_type_mismatch_v1_abort(Place* place, uintptr_t) {
    fail_at(*place, "Null pointer: your code used a null pointer or an empty container.");
}

void __ubsan_handle_load_invalid_value_abort(Place* place, uintptr_t) {
    fail_at(*place, "A bool holds neither true nor false. Was it given a first value?");
}

void __ubsan_handle_invalid_builtin_abort(Place* place) {
    fail_at(*place, "__builtin_clz and __builtin_ctz are undefined for 0.");
}

void __ubsan_handle_missing_return(Place* place) {
    fail_at(*place, "A function reached its end without returning a value. Does every path "
                    "through it end in a return?");
}

void __ubsan_handle_builtin_unreachable(Place* place) {
    fail_at(*place, "Your code reached a place that it marks as unreachable.");
}

}
