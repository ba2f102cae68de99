"""The inputs of a stress test, already encoded, so that each costs the host next to nothing."""

import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice
from random import Random

from judge.catalog import EncodedCase, Problem, suite_of
from judge.catalog.sizes import Sizes
from judge.languages import wire
from judge.values import Args

_BLOCK = 1024
_RUNG_RATIO = 3
# After this many ladders without a new input, the problem has probably none left.
_BARREN_LADDERS = 200


class _Listing:
    """Every input, solved when first needed and then kept in about as many bytes as its text."""

    def __init__(self, problem: Problem, sizes: Sizes) -> None:
        self._problem, self._sizes = problem, sizes
        self._unsolved = sizes.every_input()
        self._blocks: list[tuple[bytes, bytes]] = []
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[EncodedCase]:
        for number in count():
            requests, replies = self._block(number)
            if not requests:
                return
            yield from map(EncodedCase, requests.splitlines(keepends=True), replies.splitlines())

    def _block(self, number: int) -> tuple[bytes, bytes]:
        with self._lock:
            if number == len(self._blocks):
                try:
                    pairs = [self._problem.case(a) for a in islice(self._unsolved, _BLOCK)]
                except Exception:
                    # Going on from here would leave a gap in what is called every input.
                    self._unsolved = islice(self._sizes.every_input(), number * _BLOCK, None)
                    raise
                self._blocks.append(
                    (b"".join([pair[0] for pair in pairs]), b"\n".join([pair[1] for pair in pairs]))
                )
            return self._blocks[number]


_listing = lru_cache(maxsize=8)(_Listing)


def smallest_first(problem: Problem) -> Iterator[EncodedCase]:
    """Every valid input if they can be listed, and otherwise the suite."""
    sizes = problem.sizes
    if sizes and sizes.count is not None:
        return iter(_listing(problem, sizes))
    return iter(suite_of(problem))


def ladder(problem: Problem, rng: Random, seen: set[bytes]) -> Iterator[EncodedCase]:
    """A few inputs that climb steeply to the largest, so that even slow code gets there."""
    if sizes := problem.sizes:
        rungs = _rungs(sizes.smallest, sizes.largest)
        yield from _unseen(problem, [sizes.sample(rng, size) for size in rungs], seen)


def mixture(problem: Problem, rng: Random, seen: set[bytes]) -> Iterator[EncodedCase]:
    """Ladders to random heights, for as long as new inputs turn up."""
    sizes, barren = problem.sizes, 0
    while sizes and barren < _BARREN_LADDERS:
        known = len(seen)
        rungs = _rungs(sizes.smallest, rng.randint(sizes.smallest, sizes.largest))
        yield from _unseen(problem, [sizes.sample(rng, size) for size in rungs], seen)
        barren = barren + 1 if len(seen) == known else 0


def _rungs(lowest: int, highest: int) -> list[int]:
    rungs = [highest]
    while rungs[-1] // _RUNG_RATIO > lowest:
        rungs.append(rungs[-1] // _RUNG_RATIO)
    return rungs[::-1]


def _unseen(problem: Problem, inputs: list[Args], seen: set[bytes]) -> Iterator[EncodedCase]:
    for args in inputs:
        request = wire.request(args)
        if request not in seen:
            seen.add(request)
            yield problem.case(args)
