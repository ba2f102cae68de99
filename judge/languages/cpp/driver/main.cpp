// The half of the driver that is the same for every solution. It is compiled once.
// It speaks the protocol of judge/languages/wire.py.
#include <sys/resource.h>

#include "channel.hpp"
#include "faults.hpp"
#include "values.hpp"

namespace knightschool {
void answer_case();

namespace {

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

}  // namespace
}  // namespace knightschool

using namespace knightschool;

// The linker starts the program here, so a solution may have a main of its own.
extern "C" int __wrap_main() {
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
