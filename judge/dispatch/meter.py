"""Counts of what a dispatcher has done since it started."""

import threading
from bisect import bisect_left
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

BUCKET_SECONDS = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, float("inf"))


@dataclass
class Durations:
    """`counts[i]` took at most `BUCKET_SECONDS[i]`, and more than the bucket before."""

    counts: list[int] = field(default_factory=lambda: [0] * len(BUCKET_SECONDS))
    seconds: float = 0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BUCKET_SECONDS, seconds)] += 1
        self.seconds += seconds


@dataclass
class Reading:
    # By kind of job, language, and verdict or other outcome.
    outcomes: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    # By name: what went wrong on the way to a grader.
    mishaps: Counter[str] = field(default_factory=Counter)
    waiting: Durations = field(default_factory=Durations)
    judging: Durations = field(default_factory=Durations)


class Meter:
    def __init__(self) -> None:
        self._reading = Reading()
        self._lock = threading.Lock()
        self.usual_seconds = 0.0

    def finished(self, kind: str, language: str, outcome: str, waited: float, took: float) -> None:
        with self._lock:
            self._reading.outcomes[kind, language, outcome] += 1
            self._reading.waiting.add(waited)
            self._reading.judging.add(took)
            self.usual_seconds += (took - self.usual_seconds) / 4

    def mishap(self, name: str) -> None:
        with self._lock:
            self._reading.mishaps[name] += 1

    def read(self) -> Reading:
        with self._lock:
            return deepcopy(self._reading)
