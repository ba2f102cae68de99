"""Timing, and the ratios that are made of it."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

# Lets what one measurement left running, such as a fork for the next, end before the next starts.
_SETTLE_SECONDS = 0.03


@dataclass(frozen=True)
class Figure:
    what: str
    ratio: float
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.ratio > self.at_most
        return too_high or (self.at_least is not None and self.ratio < self.at_least)

    def __str__(self) -> str:
        target = ""
        if self.at_most is not None or self.at_least is not None:
            bound = f"≥ {self.at_least}" if self.at_most is None else f"≤ {self.at_most}"
            target = f"{'MISSED' if self.missed else 'met'} {bound}"
        return f"{self.what:<52}{self.ratio:>8.2f}×  {target:<14}{self.detail}"


def bare_start() -> None:
    subprocess.run([sys.executable, "-I", "-S", "-c", "pass"], check=True)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(rounds: int, *works: Callable[[], object]) -> list[float]:
    """The median seconds of each piece of work. They take turns, so that drift hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            time.sleep(_SETTLE_SECONDS)
            taken.append(seconds(work))
    return [statistics.median(taken) for taken in times]


def compared(what: str, ours: float, base: float, at_most: float | None = None) -> Figure:
    return Figure(what, ours / base, f"{ours * 1000:,.1f} ms / {base * 1000:,.1f} ms", at_most)
