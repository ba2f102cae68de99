// The half of the driver that is the same for every solution. It is compiled once.
// It speaks the protocol of judge/languages/wire.py.
#include <sys/resource.h>

#include "interface.hpp"

#include "calls.hpp"
#include "channel.hpp"
#include "checks.hpp"
#include "faults.hpp"
#include "heap.hpp"
#include "nodes.hpp"
#include "values.hpp"
#include "watching.hpp"

namespace knightschool {
namespace {

// Runs before the libraries are initialised, since they allocate and that touches the shadow.
void catch_signals() {
    static char spare_stack[1 << 17];
    rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = uintptr_t(&limit), stack_size = limit.rlim_cur;
    stack_t spare{};
    spare.ss_sp = spare_stack, spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaddset(&action.sa_mask, SIGPROF);
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
        sigaction(number, &action, nullptr);
}
__attribute__((used, section(".preinit_array"))) void (*run_first)() = catch_signals;

// Runs before the solution's own globals are made, since those can print and crash too.
__attribute__((constructor(101))) void set_up() {
    static std::ios_base::Init streams;
    close(OWN_FILE);
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout.rdbuf(new Printer);
    std::cerr.rdbuf(std::cout.rdbuf());
    std::clog.rdbuf(std::cout.rdbuf());
    std::set_terminate(on_terminate);
}

// Also in renewing.py.
constexpr int RENEW_ME = 75;

// Whether earlier cases have leaked so much that the next should get a new process. What the first
// case leaves behind may be a table that would only be built again, so it has more room.
bool is_cluttered(long long memory_limit) {
    static long long allowed;
    static int cases_done;
    if (cases_done == 0) allowed = live_bytes + memory_limit / 4;
    if (cases_done == 1) allowed = std::min(allowed, live_bytes + memory_limit / 16);
    cases_done++;
    return live_bytes > allowed;
}

void answer_or_describe() {
    try {
        *reply = "=";
        answer_case();
    } catch (const Malformed& answer) {
        *reply = std::string("?\"") + answer.text + '"';
    }
    *reply += '\n';
}

}  // namespace
}  // namespace knightschool

using namespace knightschool;

// The linker starts the program here, so a solution may have a main of its own.
// Its argument is the memory limit in MiB.
extern "C" int __wrap_main(int, char** argv) {
    static FILE* requests = fdopen(REQUESTS, "r");
    static char* request;
    static size_t room;
    reply = new std::string;
    send(".\n", 2);
    serving = true;
    start_watching();
    _setjmp(next_case);
    while (getline(&request, &room, requests) > 0) {
        if (is_cluttered(atoll(argv[1]) << 20)) _exit(RENEW_ME);
        cursor = request;
        try {
            ticks = 0;
            answer_or_describe();
            ticks = -1;
            send(reply->data(), reply->size());
        } catch (...) {
            report_exception();
        }
    }
    _exit(0);
}
