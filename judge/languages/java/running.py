"""A runner as the graders see it: charged for the solution, and not for Java itself."""

from judge.sandbox import Exit, Process, Usage

# A fatal error ends in abort(), whichever signal began it.
_CRASH = Exit(signal="a fatal error in Java's virtual machine, such as a segmentation fault")


class Running:
    def __init__(self, process: Process, memory_mb: int, overhead_mb: int) -> None:
        """`process` is ready and idle. `overhead_mb` is what Java may add to a full heap."""
        self._process = process
        self._idle = process.usage()
        self._limit_kb, self._overhead_kb = memory_mb * 1024, overhead_mb * 1024

    def send(self, data: bytes) -> None:
        self._process.send(data)

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._process.read(timeout)
        return _CRASH if read == Exit(signal="SIGABRT") else read

    def cpu_seconds(self) -> float:
        return max(0, self._process.cpu_seconds() - self._idle.cpu_seconds)

    def usage(self) -> Usage:
        used, idle = self._process.usage(), self._idle
        peak_kb = max(0, used.peak_kb - idle.peak_kb)
        # Garbage fills the heap too, so there the limit is kept by OutOfMemoryError.
        if peak_kb <= self._limit_kb + self._overhead_kb:
            peak_kb = min(peak_kb, self._limit_kb)
        threads = max(1, used.threads - idle.threads + 1)
        return Usage(max(0, used.cpu_seconds - idle.cpu_seconds), peak_kb, threads)

    def waiting(self) -> bool:
        return self._process.waiting()

    def close(self) -> None:
        self._process.close()
