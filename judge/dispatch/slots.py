"""How many jobs one machine judges at once."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

# A job that has run for this long gives up its slot, if there is a place for one more long job.
LONG_SECONDS = 0.5
_LONG_JOBS_PER_CORE = 3


@dataclass(frozen=True)
class Slots:
    """Limits are in CPU time, so a long job can share a core without changing its verdict."""

    count: int
    long_jobs: int = 0

    @classmethod
    def of(cls, workers: int | None, long_jobs: int | None) -> Self:
        """From the settings. A host who set only `workers` has sized the machine by it."""
        if long_jobs is None:
            long_jobs = 0 if workers else _LONG_JOBS_PER_CORE * cores()
        return cls(workers or cores(), long_jobs)

    @property
    def most(self) -> int:
        return self.count + self.long_jobs

    def places(self, starts: Iterable[float]) -> int:
        """How many jobs may run now, given when those that are running began."""
        long_ago = time.monotonic() - LONG_SECONDS
        return min(self.most, self.count + sum(start <= long_ago for start in starts))


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
