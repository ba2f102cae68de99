"""Each reader of users' text on its worst long run, against the same run at an eighth the size."""

import gc
import time
from collections.abc import Callable, Iterator
from itertools import product
from statistics import median

from benchmarks.measure import Figure, compared
from tests.support.parsers import parsers
from tests.support.patterns import runs, uses

# The most that a source, a draft or a note can hold.
_BYTES = 64 * 1024
_GROWTH = 8
# Linear time gives 8, and quadratic time 64.
_TARGET = 16
# Enough for a quadratic run to stand out, and few enough to try thousands.
_SCREENING_BYTES = 16 * 1024

# What the text starts with, the part that repeats, and what it ends with.
_Run = tuple[str, str, str]
_Trial = tuple[Callable[[str], object], _Run]


def run() -> Iterator[Figure]:
    yield _worst("any pattern", [(use.spans, run) for use in uses() for run in runs(use.pattern)])
    with parsers() as all_parsers:
        for name, parser in all_parsers.items():
            pairs = list(product(parser.pieces, repeat=2))
            shapes = [(a, b, "!") for a, b in pairs] + [("", a + b, "!") for a, b in pairs]
            yield _worst(name, [(parser.read, shape) for shape in shapes])


def _worst(name: str, trials: list[_Trial]) -> Figure:
    # One timing can be a fluke, so the slowest few are timed again.
    suspects = sorted(trials, key=lambda trial: _cpu_seconds(trial, _SCREENING_BYTES))[-5:]
    worst = max(suspects, key=lambda trial: _cpu_seconds(trial, _BYTES))
    rounds = [[_cpu_seconds(worst, size) for size in (_BYTES, _BYTES // _GROWTH)] for _ in range(5)]
    long, short = map(median, zip(*rounds, strict=True))
    start, part, _ = worst[1]
    return compared(f"{name}: {start!a:.14} + n × {part!a:.16}", long, short, _TARGET)


def _cpu_seconds(trial: _Trial, size: int) -> float:
    read, run = trial
    text = _text(run, size)
    # A full collection costs what the whole benchmark holds, and only a long run sets one off.
    gc.disable()
    start = time.thread_time()
    try:
        read(text)
        return time.thread_time() - start
    finally:
        gc.enable()


def _text(run: _Run, size: int) -> str:
    start, part, end = run
    return start + part * (size // len(part.encode(errors="surrogatepass"))) + end
