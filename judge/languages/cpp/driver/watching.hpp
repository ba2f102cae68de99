// Tells the host where a case is, once it has run long, in the sightings of wire.py.
#pragma once
#include <sys/time.h>

#include "channel.hpp"
#include "faults.hpp"

namespace knightschool {
namespace {

// Memory fills in a fraction of a second, so the first looks come close together.
constexpr int TICK_MICROSECONDS = 10000, QUIET_TICKS = 3, CLOSE_TICKS = 30, TICKS_A_LATER_LOOK = 5;
// Of the case under way, or -1 between cases.
volatile sig_atomic_t ticks = -1;

void on_timer(int) {
    if (!serving || ticks < 0) return;
    ticks = ticks + 1;
    if (ticks < QUIET_TICKS || (ticks > CLOSE_TICKS && ticks % TICKS_A_LATER_LOOK)) return;
    // The unwinder may be at work already.
    if (std::uncaught_exceptions()) return;
    int error = errno;
    Trace trace = here();
    char text[600];
    char* end = text + sprintf(text, "~{\"addresses\":[");
    // The first address is this handler's own.
    for (int i = 1; i < trace.count; i++)
        end += sprintf(end, "%s\"%zx\"", i > 1 ? "," : "", size_t(trace.frames[i]));
    end += sprintf(end, "]}\n");
    // Not `send`, which touches the solution's buffered output. A pipe takes this much whole.
    if (::write(REPLIES, text, end - text) < 0) ticks = -1;
    errno = error;
}

void start_watching() {
    struct sigaction action{};
    action.sa_handler = on_timer;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(SIGPROF, &action, nullptr);
    itimerval every{{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
    setitimer(ITIMER_PROF, &every, nullptr);
}

}  // namespace
}  // namespace knightschool
