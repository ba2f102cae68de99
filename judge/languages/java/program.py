"""A compiled solution, and its runners as the graders see them."""

import re
from collections.abc import Callable
from contextlib import suppress

from judge.languages.java.spares import once_ready
from judge.sandbox import Exit, Process, SandboxError, Usage

# More than a verdict usually needs. Code that keeps state needs one for each case of the suite.
_NEW_RUNNERS = 6
_ONE_ANSWER = re.compile(rb"\.\n=.*\n")
_HEARD_BYTES = 64 * 1024
_LIGHT_KB = 96 * 1024
# A fatal error ends in abort(), whichever signal began it.
_CRASH = Exit(signal="a fatal error in Java's virtual machine, such as a segmentation fault")


class JavaProgram:
    """After its first few starts, a runner that did little loads the classes afresh instead."""

    def __init__(
        self,
        greeting: bytes,
        memory_mb: int,
        overhead_mb: int,
        runner: Callable[[], Process],
        finished: Callable[[], None],
    ) -> None:
        """`overhead_mb` is what Java may add to a heap that is full of live objects."""
        self._greeting, self._runner, self._finished = greeting, runner, finished
        self._limit_kb, self._overhead_kb = memory_mb * 1024, overhead_mb * 1024
        self._starts = 0
        self._resting: list[tuple[Process, Usage]] = []

    def start(self) -> Process:
        self._starts += 1
        process, newborn = self._rested() or (self._runner(), None)
        try:
            newborn = newborn or process.usage()
            running = _JavaProcess(process, newborn, self._limit_kb, self._overhead_kb, self._rest)
            process.send(self._greeting)
        except BaseException:
            process.close()
            raise
        return running

    def close(self) -> None:
        self._starts = 0
        while self._resting:
            self._resting.pop()[0].close()
        self._finished()

    def _rest(self, process: Process, newborn: Usage) -> None:
        if self._starts > _NEW_RUNNERS:
            self._resting.append((process, newborn))
        else:
            process.close()

    def _rested(self) -> tuple[Process, Usage] | None:
        with suppress(IndexError, SandboxError):
            process, newborn = self._resting.pop()
            return once_ready(process, b"\n"), newborn
        return None


class _JavaProcess:
    """Is charged for the solution, and not for Java itself."""

    def __init__(
        self,
        process: Process,
        newborn: Usage,
        limit_kb: int,
        overhead_kb: int,
        rest: Callable[[Process, Usage], None],
    ) -> None:
        self._process, self._newborn, self._rest = process, newborn, rest
        self._limit_kb, self._overhead_kb = limit_kb, overhead_kb
        self._idle_seconds = process.cpu_seconds()
        self._asked, self._heard, self._closed = 0, b"", False

    def send(self, data: bytes) -> None:
        self._asked += data.count(b"\n")
        self._process.send(data)

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._process.read(timeout)
        if isinstance(read, Exit):
            return _CRASH if read.signal == "SIGABRT" else read
        if self._asked == 1 and len(self._heard) < _HEARD_BYTES:
            self._heard += read[0]
        return read

    def cpu_seconds(self) -> float:
        return max(0, self._process.cpu_seconds() - self._idle_seconds)

    def usage(self) -> Usage:
        used = self._process.usage()
        peak_kb = max(0, used.peak_kb - self._newborn.peak_kb)
        # Garbage fills the heap too, so there the limit is kept by OutOfMemoryError.
        if peak_kb <= self._limit_kb + self._overhead_kb:
            peak_kb = min(peak_kb, self._limit_kb)
        threads = max(1, used.threads - self._newborn.threads + 1)
        return Usage(max(0, used.cpu_seconds - self._idle_seconds), peak_kb, threads)

    def waiting(self) -> bool:
        return self._process.waiting()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._did_little():
            self._rest(self._process, self._newborn)
        else:
            self._process.close()

    def _did_little(self) -> bool:
        """It answered one case, and left no thread running and little memory used."""
        with suppress(SandboxError):
            if self._asked == 1 and _ONE_ANSWER.fullmatch(self._heard):
                used = self.usage()
                return used.threads == 1 and used.peak_kb < _LIGHT_KB
        return False
