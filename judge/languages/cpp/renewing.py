"""Moves a solution to a new process when its leaks pile up, so that they break no later case.

Solutions rarely free what they allocate, and the driver cannot do it for them, since a static may
still point to it. The driver asks for the move by exiting between two cases.
"""

from collections.abc import Callable

from judge.sandbox import Exit, Process, Usage
from judge.sandbox.conversation import ASIDE

# Also in driver/main.cpp.
_RENEW_ME = Exit(status=75)


class RenewingProcess:
    """To its caller it is one process, whose time is the sum of them all."""

    def __init__(self, start: Callable[[], Process]) -> None:
        self._start = start
        self._process = start()
        self._unanswered = bytearray()
        self._lines = 0
        # The first byte of a line whose end is still to come.
        self._begun = b""
        self._renewed = False
        self._past_seconds, self._past_peak_kb = 0.0, 0

    def send(self, data: bytes) -> None:
        self._unanswered += data
        self._process.send(data)

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._process.read(timeout)
        if isinstance(read, Exit):
            # A solution can exit so too, but gains a process only for a case that it has answered.
            if read != _RENEW_ME or self._lines < 2 or not self._unanswered:
                return read
            self._renew()
            return b"", b""
        channel, printed = read
        loading, lines = self._lines == 0, self._count_replies(channel)
        self._lines += lines
        for _ in range(lines - loading):
            del self._unanswered[: self._unanswered.find(b"\n") + 1]
        # The caller has already been told that the solution loaded.
        if loading and self._renewed:
            channel = channel.removeprefix(b".\n")
        return channel, printed

    def cpu_seconds(self) -> float:
        return self._past_seconds + self._process.cpu_seconds()

    def usage(self) -> Usage:
        now = self._process.usage()
        peak_kb = max(self._past_peak_kb, now.peak_kb)
        return Usage(self._past_seconds + now.cpu_seconds, peak_kb, now.threads)

    def waiting(self) -> bool:
        return self._process.waiting()

    def close(self) -> None:
        self._process.close()

    def _count_replies(self, channel: bytes) -> int:
        ended, newline, rest = (self._begun + channel).rpartition(b"\n")
        self._begun = rest[:1]
        return (ended + newline).count(b"\n") - (b"\n" + ended).count(b"\n" + ASIDE)

    def _renew(self) -> None:
        past, ended = self.usage(), self._process
        self._process = self._start()
        ended.close()
        self._past_seconds, self._past_peak_kb = past.cpu_seconds, past.peak_kb
        self._lines, self._renewed = 0, True
        self._process.send(bytes(self._unanswered))
