"""Virtual machines that are started ahead of need."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from judge.sandbox import Conversation, Limits, Process, SandboxError, Stopped

_READY = b"ready"
_STARTING = Limits(step_seconds=30, total_seconds=float("inf"), memory_mb=1024, waiting_seconds=20)


class Spares:
    def __init__(self, start: Callable[[], Process], wanted: int) -> None:
        self._start, self._wanted = start, wanted
        self._waiting: deque[Process] = deque()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._waiting)

    def take(self, hurry: bytes = b"") -> Process:
        """One that is ready. `hurry` is sent ahead, to cut its warm-up short."""
        while spare := self._next():
            # One that died while it waited is no reason to fail.
            with suppress(SandboxError):
                return once_ready(spare, hurry)
        return once_ready(self._start(), hurry)

    def stock_up(self, most: int | None = None) -> None:
        """Call from one thread at a time."""
        while len(self._waiting) < min(self._wanted, most or self._wanted):
            spare = self._start()
            with self._lock:
                if self._wanted:
                    self._waiting.append(spare)
                else:
                    spare.close()

    def give_back(self, process: Process) -> None:
        """Only for one that has run no submitted code. It is the next to be taken."""
        with self._lock:
            if self._wanted and len(self._waiting) <= self._wanted:
                self._waiting.appendleft(process)
                return
        process.close()

    def close(self) -> None:
        with self._lock:
            self._wanted = 0
        self.discard()

    def discard(self) -> None:
        """Closes those that are waiting."""
        while spare := self._next():
            spare.close()

    def _next(self) -> Process | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting else None


def first_line(process: Process) -> bytes:
    """Of a process that has no submitted code to run, so that a failure is the judge's."""
    talk = Conversation(process, _STARTING)
    try:
        return talk.receive()
    except Stopped as stop:
        said = talk.output.text().strip()[:500] or stop.exit or stop.reason.name
        raise SandboxError(f"Java did not start: {said}") from stop


def once_ready(process: Process, nudge: bytes) -> Process:
    """Raises SandboxError, with the process closed, if it does not say that it is ready."""
    try:
        process.send(nudge)
        if (line := first_line(process)) != _READY:
            raise SandboxError(f"Java did not start: {line[:200]!r}")
    except BaseException:
        process.close()
        raise
    return process
