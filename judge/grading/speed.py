"""How slow this machine is, so that a limit means the same everywhere."""

import time
from collections import deque

# What the workload takes on the machine that problems' limits are written for.
_NOMINAL_SECONDS = 0.0030
_LEAST, _MOST = 0.5, 8.0


def slowness() -> float:
    """The factor by which to multiply a time limit. It is CPU time, so load barely moves it."""
    best = min(_timed_workload() for _ in range(12))
    # A clock too coarse to see the workload, as on Windows, tells nothing.
    return min(max(round(best / _NOMINAL_SECONDS, 1), _LEAST), _MOST) if best else 1.0


def _timed_workload() -> float:
    """A small flood fill: the tuples, sets and queues that solutions spend their time on."""
    start = time.thread_time()
    seen, queue = {(0, 0)}, deque([(0, 0)])
    while len(seen) < 4000:
        x, y = queue.popleft()
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square not in seen:
                seen.add(square)
                queue.append(square)
    return time.thread_time() - start
