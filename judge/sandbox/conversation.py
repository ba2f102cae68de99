"""A line-by-line exchange with a confined process, held to limits that the host measures."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from judge.sandbox.process import Exit, Process, SandboxError, Usage
from judge.sandbox.streams import LineSplitter, LineTooLong, OutputLog

_TICK_SECONDS = 0.02
# A process that gets less than this share of a core for a whole step is being starved.
_LEAST_SHARE = 1 / 50
# A line that starts with this is a remark about the step under way, and does not end it.
ASIDE = b"~"
_MOST_ASIDES, _LONGEST_ASIDE = 256, 2000


@dataclass(frozen=True)
class Limits:
    """A step is the work between two lines on the channel."""

    step_seconds: float
    total_seconds: float
    memory_mb: int
    waiting_seconds: float = 3
    step_output_bytes: int = 32 * 2**20
    step_output_lines: int = 2_000_000
    line_bytes: int = 4 * 2**20
    threads: int = 64


class Reason(Enum):
    STEP_TIME = auto()
    TOTAL_TIME = auto()
    WAITING = auto()
    MEMORY = auto()
    THREADS = auto()
    OUTPUT = auto()
    LONG_LINE = auto()
    EXITED = auto()


class Stopped(Exception):
    """The process broke a limit, or ended, before its next line."""

    def __init__(self, reason: Reason, exit: Exit | None = None) -> None:
        super().__init__(reason, exit)
        self.reason = reason
        self.exit = exit


class Cancelled(Exception):
    """The caller no longer wants the result."""


class Conversation:
    def __init__(
        self, process: Process, limits: Limits, cancelled: Callable[[], bool] = lambda: False
    ) -> None:
        self._process = process
        self._limits = limits
        self._cancelled = cancelled
        self._splitter = LineSplitter(limits.line_bytes)
        self._lines: deque[bytes] = deque()
        self._waited = 0.0
        self.output = OutputLog()
        # Those of the step under way, oldest first, thinned out when there are many.
        self.asides: list[bytes] = []
        # Is given the step's CPU time while it lasts, and may raise Stopped.
        self.on_tick: Callable[[float], None] = lambda seconds: None
        self._begin_step()

    def send(self, data: bytes) -> None:
        self._process.send(data)

    def receive(self) -> bytes:
        """The next line. Raises Stopped, Cancelled or SandboxError."""
        if not self._lines:
            self._last_tick = time.monotonic()
            while not self._lines:
                self._listen()
        return self._lines.popleft()

    def usage(self) -> Usage:
        return self._process.usage()

    def cpu_seconds(self) -> float:
        return self._process.cpu_seconds()

    def settle(self) -> Usage:
        """Collect output still in flight, and check what may have happened between two ticks."""
        read = self._process.read(0)
        if not isinstance(read, Exit):
            self.output.feed(read[1])
            self._split(read[0])
        usage = self.usage()
        self._check_size(usage)
        return usage

    def close(self) -> None:
        self._process.close()

    def _listen(self) -> None:
        if self._cancelled():
            raise Cancelled
        read = self._process.read(_TICK_SECONDS)
        if isinstance(read, Exit):
            self._check_size(self.usage())
            raise Stopped(Reason.EXITED, read)
        channel, printed = read
        if printed:
            self._log(printed)
        if channel:
            self._split(channel)
        if self._lines:
            # A long step may have crossed a limit since its last tick, and must take the blame.
            if self._step_wall:
                self._check_size(self.usage())
            self._begin_step()
        elif time.monotonic() - self._last_tick >= _TICK_SECONDS:
            self._tick()

    def _split(self, channel: bytes) -> None:
        try:
            lines = self._splitter.feed(channel)
        except LineTooLong:
            raise Stopped(Reason.LONG_LINE) from None
        for line in lines:
            if line[:1] == ASIDE and len(line) <= _LONGEST_ASIDE:
                if len(self.asides) == _MOST_ASIDES:
                    del self.asides[1::2]
                self.asides.append(line)
            else:
                self._lines.append(line)
                self.asides.clear()

    def _begin_step(self) -> None:
        self._step_cpu = self._process.cpu_seconds()
        self._step_size, self._step_lines = self.output.size, self.output.lines
        self._step_wall = 0.0

    def _log(self, printed: bytes) -> None:
        self.output.feed(printed)
        if (
            self.output.size - self._step_size > self._limits.step_output_bytes
            or self.output.lines - self._step_lines > self._limits.step_output_lines
        ):
            raise Stopped(Reason.OUTPUT)

    def _tick(self) -> None:
        now, limits = time.monotonic(), self._limits
        # A long gap means that the host itself was paused, which is not the process's doing.
        elapsed = min(now - self._last_tick, 5 * _TICK_SECONDS)
        self._last_tick = now
        self._step_wall += elapsed
        usage = self.usage()
        self._check_size(usage)
        if usage.cpu_seconds - self._step_cpu > limits.step_seconds:
            raise Stopped(Reason.STEP_TIME)
        if usage.cpu_seconds > limits.total_seconds:
            raise Stopped(Reason.TOTAL_TIME)
        # Only sleep counts against the wall clock, so a busy machine cannot change a verdict.
        if self._process.waiting():
            self._waited += elapsed
            if self._waited > limits.waiting_seconds:
                raise Stopped(Reason.WAITING)
        if self._step_wall > limits.waiting_seconds + limits.step_seconds / _LEAST_SHARE:
            raise SandboxError("the machine is too busy to give the solution its CPU time")
        self.on_tick(usage.cpu_seconds - self._step_cpu)

    def _check_size(self, usage: Usage) -> None:
        if usage.peak_kb > self._limits.memory_mb * 1024:
            raise Stopped(Reason.MEMORY)
        if usage.threads > self._limits.threads:
            raise Stopped(Reason.THREADS)
