// Reports crashes, exceptions and failed checks. A report lists code addresses, which the host
// turns into the learner's lines.
#pragma once
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <typeinfo>

#include "channel.hpp"
#include "shadow.hpp"

extern "C" char __executable_start, etext;
extern "C" char* __cxa_demangle(const char*, char*, size_t*, int*);
extern "C" std::type_info* __cxa_current_exception_type();

namespace knightschool {
namespace {

uintptr_t stack_top, stack_size;
jmp_buf next_case;
thread_local bool serving;

// The innermost distinct addresses in this program's own code.
struct Trace {
    uintptr_t frames[24];
    int count, steps;
};
thread_local Trace last_throw;

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void* into) {
    Trace& trace = *static_cast<Trace*>(into);
    int exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &exact);
    address -= !exact;
    bool wanted = address >= uintptr_t(&__executable_start) && address < uintptr_t(&etext);
    for (int i = 0; i < trace.count; i++) wanted &= trace.frames[i] != address;
    if (wanted) trace.frames[trace.count++] = address;
    return trace.count < 24 && ++trace.steps < 64 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

Trace here() {
    Trace trace{};
    _Unwind_Backtrace(note_frame, &trace);
    return trace;
}

// Allocates nothing: the heap may be full or broken.
void report(const char* kind, const char* message, const Trace& trace, unsigned line = 0) {
    char text[4000];
    char* end = text + sprintf(text, "!{\"kind\":\"%s\",\"message\":\"", kind);
    for (; *message && end < text + 3000; message++) {
        unsigned char letter = *message;
        if (letter < ' ' || letter == '"' || letter == '\\') end += sprintf(end, "\\u%04x", letter);
        else *end++ = letter;
    }
    end += sprintf(end, "\",\"line\":%u,\"frames\":\"", line);
    for (int i = 0; i < trace.count; i++) end += sprintf(end, "%zx ", size_t(trace.frames[i]));
    end += sprintf(end, "\"}\n");
    send(text, end - text);
}

[[noreturn]] void fail(const char* message) {
    report("runtime", message, here());
    _exit(1);
}

// A check fails before any damage is done, so the process is fit for the next case.
[[noreturn]] void fail_case(const char* message, unsigned line = 0) {
    report("runtime", message, here(), line);
    if (serving) _longjmp(next_case, 1);
    _exit(1);
}

void report_exception() {
    Trace trace = last_throw;
    char message[1000];
    const char* mangled = __cxa_current_exception_type()->name();
    char* plain = __cxa_demangle(mangled, nullptr, nullptr, nullptr);
    auto describe = [&](const char* what) {
        snprintf(message, sizeof message, "Uncaught exception of type %.200s%s%.700s",
                 plain ? plain : mangled, *what ? ": " : ".", what);
    };
    const char* kind = "runtime";
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        describe("an array's length is negative or far too large.");
    } catch (const std::bad_alloc&) {
        kind = "memory";
        describe("out of memory.");
    } catch (const std::exception& error) {
        describe(error.what());
    } catch (const std::string& text) {
        describe(text.c_str());
    } catch (const char* text) {
        describe(text);
    } catch (...) {
        describe("");
    }
    free(plain);
    report(kind, message, trace);
}

void on_terminate() {
    if (!__cxa_current_exception_type()) fail("Your code ended in std::terminate.");
    report_exception();
    _exit(1);
}

// With room for a frame that has gone past its end.
bool is_on_stack(uintptr_t address) {
    return address < stack_top && stack_top - address < stack_size + (1 << 20);
}

// Whether the fault was only the first touch of a piece of the shadow, which is now there.
bool supplied_shadow(uintptr_t address) {
    int error = errno;
    uintptr_t described = described_by(address);
    if (!is_on_stack(described) && !is_mapped(described)) return false;
    if (!map_shadow_at(address)) {
        report("memory", "Out of memory.", here());
        _exit(1);
    }
    errno = error;
    return true;
}

void on_signal(int number, siginfo_t* info, void*) {
    uintptr_t address = uintptr_t(info->si_addr);
    if (number == SIGSEGV && supplied_shadow(address)) return;
    if (number == SIGFPE) fail("Arithmetic error (SIGFPE): an integer division by zero.");
    if (number == SIGABRT)
        fail("Your code aborted (SIGABRT). If it does not call abort(), it has damaged the heap: "
             "look for a write out of bounds, or for memory that is freed twice.");
    if (number == SIGILL || number == SIGTRAP)
        fail("Your code crashed on an illegal instruction, most often a null pointer that is used.");
    if (is_on_stack(address))
        fail("Stack overflow: the recursion never ends or is too deep, or a local array is too "
             "large. Does every path reach a base case?");
    fail(address < 4096 && info->si_code != SI_KERNEL
             ? "Segmentation fault: your code used a null pointer or an empty container."
             : "Segmentation fault: your code touched memory that is not its own. Look for an "
               "index out of bounds, or a pointer or iterator that is no longer valid.");
}

struct Place {
    const char* file;
    unsigned line, column;

    unsigned own_line() const { return strcmp(file, "solution.cpp") ? 0 : line; }
};

}  // namespace
}  // namespace knightschool

using namespace knightschool;

// What follows stands in for functions of the libraries, to learn where a fault happened.

namespace std {
[[noreturn]] void __glibcxx_assert_fail(const char*, int, const char* function,
                                        const char* condition) noexcept {
    const char* cause = "Your code broke a rule of the standard library";
    if (function && strstr(function, "operator[]")) cause = "Index out of bounds";
    else if (condition && strstr(condition, "empty()")) cause = "Your code used an empty container";
    char message[600];
    snprintf(message, sizeof message, "%s: the check '%.300s' failed.", cause, condition);
    fail_case(message);
}
}  // namespace std

extern "C" {

[[noreturn]] void throw_traced(void*, void*, void (*)(void*)) asm("__cxa_throw");
void throw_traced(void* error, void* type, void (*destroy)(void*)) {
    static auto real = reinterpret_cast<decltype(&throw_traced)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    last_throw = here();
    real(error, type, destroy);
    abort();
}

void __assert_fail(const char* condition, const char* file, unsigned line, const char*) noexcept {
    char message[600];
    snprintf(message, sizeof message, "Assertion failed: %.500s", condition);
    fail_case(message, Place{file, line, 0}.own_line());
}

}
