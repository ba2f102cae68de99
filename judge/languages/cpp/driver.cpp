// The half of the driver that is the same for every solution. It is compiled once.
// It speaks the protocol of judge/languages/wire.py. A fault also lists code addresses, which
// the host turns into the learner's lines.
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <string>
#include <typeinfo>

extern "C" char __executable_start, etext;
extern "C" char* __cxa_demangle(const char*, char*, size_t*, int*);
extern "C" std::type_info* __cxa_current_exception_type();

namespace knightschool {
void answer_case();

namespace {

constexpr int REQUESTS = 3, REPLIES = 4, OWN_FILE = 5;
constexpr size_t KEPT_OUTPUT = 16 * 1024;

const char* cursor;
std::string* reply;
uintptr_t stack_top, stack_size;
jmp_buf next_case;
thread_local bool serving;

void send(const char* data, size_t size) {
    fflush_unlocked(stdout);
    while (size) {
        ssize_t sent = ::write(REPLIES, data, size);
        if (sent < 0 && errno == EINTR) continue;
        if (sent < 0) _exit(1);
        data += sent, size -= sent;
    }
}

// Unbuffered for as much as the host keeps, so that a hang loses nothing, and quick after that.
class Printer : public std::streambuf {
    size_t printed = 0;

    std::streamsize xsputn(const char* text, std::streamsize size) override {
        static char buffer[1 << 16];
        if (printed > KEPT_OUTPUT && !buffered) {
            buffered = true;
            setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
        }
        printed += size;
        return fwrite(text, 1, size, stdout);
    }
    int overflow(int code) override {
        char letter = code;
        return code == EOF || xsputn(&letter, 1) ? 0 : EOF;
    }
    bool buffered = false;
};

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

void on_signal(int number, siginfo_t* info, void*) {
    uintptr_t address = uintptr_t(info->si_addr);
    if (number == SIGFPE) fail("Arithmetic error (SIGFPE): an integer division by zero.");
    if (number == SIGABRT)
        fail("Your code aborted (SIGABRT). If it does not call abort(), it has damaged the heap: "
             "look for a write out of bounds, or for memory that is freed twice.");
    if (number == SIGILL || number == SIGTRAP)
        fail("Your code crashed on an illegal instruction, most often a null pointer that is used.");
    if (address < stack_top && stack_top - address < stack_size + (1 << 20))
        fail("Stack overflow: the recursion never ends or is too deep, or a local array is too "
             "large. Does every path reach a base case?");
    fail(address < 4096 && info->si_code != SI_KERNEL
             ? "Segmentation fault: your code used a null pointer or an empty container."
             : "Segmentation fault: your code touched memory that is not its own. Look for an "
               "index out of bounds, or a pointer or iterator that is no longer valid.");
}

// Runs before the solution's own globals are made, since those can print and crash too.
__attribute__((constructor(101))) void set_up() {
    static char spare_stack[1 << 17];
    static std::ios_base::Init streams;
    close(OWN_FILE);
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout.rdbuf(new Printer);
    std::cerr.rdbuf(std::cout.rdbuf());
    std::clog.rdbuf(std::cout.rdbuf());
    rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = uintptr_t(&limit), stack_size = limit.rlim_cur;
    stack_t spare{};
    spare.ss_sp = spare_stack, spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
        sigaction(number, &action, nullptr);
    std::set_terminate(on_terminate);
}

unsigned read_hex() {
    char digits[5] = {};
    memcpy(digits, cursor, 4);
    cursor += 4;
    return strtoul(digits, nullptr, 16);
}

void append_utf8(std::string& text, unsigned code) {
    int more = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    text += char(more ? (0xff80 >> more) | (code >> 6 * more) : code);
    while (more--) text += char(0x80 | ((code >> 6 * more) & 0x3f));
}

void begin_value() {
    if (reply->back() != '=' && reply->back() != '[') *reply += ',';
}

template <class T> void write_number(const char* format, T value) {
    char text[40];
    begin_value();
    reply->append(text, snprintf(text, sizeof text, format, value));
}

struct Place {
    const char* file;
    unsigned line, column;

    unsigned own_line() const { return strcmp(file, "solution.cpp") ? 0 : line; }
};

}  // namespace

void open_list() { cursor++; }

bool next_item() {
    char mark = *cursor;
    cursor += mark == ',' || mark == ']';
    return mark != ']';
}

long long read_integer() {
    if (*cursor == 't') return cursor += 4, 1;
    if (*cursor == 'f') return cursor += 5, 0;
    return strtoll(cursor, const_cast<char**>(&cursor), 10);
}

double read_real() { return strtod(cursor, const_cast<char**>(&cursor)); }

std::string read_text() {
    static const char names[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    std::string text;
    for (cursor++; *cursor != '"';) {
        char letter = *cursor++;
        if (letter != '\\') {
            text += letter;
        } else if ((letter = *cursor++) != 'u') {
            const char* name = strchr(names, letter);
            text += name ? meanings[name - names] : letter;
        } else {
            unsigned code = read_hex();
            if (code >> 10 == 0xd800 >> 10 && !strncmp(cursor, "\\ud", 3)) {
                cursor += 2;
                code = 0x10000 + ((code & 0x3ff) << 10) + (read_hex() & 0x3ff);
            }
            append_utf8(text, code);
        }
    }
    cursor++;
    return text;
}

void write_mark(char mark) {
    if (mark == '[') begin_value();
    *reply += mark;
}

void write_bool(bool value) { write_number("%s", value ? "true" : "false"); }
void write_integer(long long value) { write_number("%lld", value); }
void write_unsigned(unsigned long long value) { write_number("%llu", value); }

void write_real(double value) {
    if (value != value) return write_number("%s", "NaN");
    if (__builtin_isinf(value)) return write_number("%s", value < 0 ? "-Infinity" : "Infinity");
    // LeetCode would take a whole double for an int, and a whole number is a fit float too.
    write_number("%.17g", value);
}

void write_text(const char* text, size_t size) {
    begin_value();
    *reply += '"';
    for (const char* end = text + size; text < end; text++) {
        unsigned char letter = *text;
        char escape[8];
        if (letter >= ' ' && letter != '"' && letter != '\\') *reply += letter;
        else reply->append(escape, sprintf(escape, "\\u%04x", letter));
    }
    *reply += '"';
}

}  // namespace knightschool

using namespace knightschool;

// Solutions turn this off for speed, which would put a buffer back in front of the output.
bool std::ios_base::sync_with_stdio(bool) { return true; }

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

void __ubsan_handle_missing_return(Place* place) {
    fail_case("A function reached its end without returning a value. Does every path through it "
              "end in a return?", place->own_line());
}

void __ubsan_handle_divrem_overflow(Place* place, uintptr_t, uintptr_t divisor) {
    fail_case(divisor ? "Integer overflow in a division." : "Integer division by zero.",
              place->own_line());
}

void __ubsan_handle_out_of_bounds(Place* place, uintptr_t) {
    fail_case("Index out of bounds for an array.", place->own_line());
}

// The linker starts the program here, so a solution may have a main of its own.
int __wrap_main() {
    static FILE* requests = fdopen(REQUESTS, "r");
    static char* request;
    static size_t room;
    reply = new std::string;
    send(".\n", 2);
    serving = true;
    _setjmp(next_case);
    while (getline(&request, &room, requests) > 0) {
        cursor = request + 1;
        *reply = "=";
        try {
            answer_case();
            *reply += '\n';
            send(reply->data(), reply->size());
        } catch (...) {
            report_exception();
        }
    }
    _exit(0);
}
}
