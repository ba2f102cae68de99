"""Measures a worker from outside, leaving out what it spent on starting."""

import sys
import time
from collections import deque
from contextlib import suppress

import psutil

from judge.sandbox.process import Usage

# Python takes about this many times as long on WebAssembly. Dividing by it scales every limit.
SLOWDOWN = 3
_IDLE_WINDOW_SECONDS = 0.25
_IDLE_SHARE = 0.1


class UsageProbe:
    """Once the process has ended, it gives the last readings."""

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)
        self._cpu = self._peak = 0.0
        self._recent: deque[tuple[float, float]] = deque()
        self._cpu_at_start, self._memory_at_start = self._read_cpu(), self._read_peak()

    def cpu_seconds(self) -> float:
        return (self._read_cpu() - self._cpu_at_start) / SLOWDOWN

    def usage(self) -> Usage:
        return Usage(self.cpu_seconds(), int(self._read_peak() - self._memory_at_start) // 1024)

    def waiting(self) -> bool:
        now, cpu = time.monotonic(), self._read_cpu()
        self._recent.append((now, cpu))
        while len(self._recent) > 1 and now - self._recent[1][0] >= _IDLE_WINDOW_SECONDS:
            self._recent.popleft()
        then, before = self._recent[0]
        idle = now - then >= _IDLE_WINDOW_SECONDS and cpu - before < _IDLE_SHARE * (now - then)
        return idle and not self._wants_a_core()

    def _wants_a_core(self) -> bool:
        """Only Linux tells a thread that queues for a core from one that sleeps."""
        if sys.platform == "linux":
            with suppress(psutil.Error):
                states = {psutil.Process(each.id).status() for each in self._process.threads()}
                return bool(states & {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP})
        return False

    def _read_cpu(self) -> float:
        with suppress(psutil.Error, OSError):
            if sys.platform == "linux":
                # The kernel's name for the process's CPU clock; psutil counts in steps of 10 ms.
                seconds = time.clock_gettime((~self._process.pid << 3) | 2)
            else:
                seconds = sum(self._process.cpu_times()[:2])
            self._cpu = max(self._cpu, seconds)
        return self._cpu

    def _read_peak(self) -> float:
        # A guest's memory never shrinks, so sampling misses no peak.
        with suppress(psutil.Error):
            self._peak = max(self._peak, self._process.memory_info().rss)
        return self._peak
