"""The inputs of a stress test, already encoded, so that each costs the host next to nothing."""

import json
import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice
from random import Random

from judge.catalog import Problem
from judge.catalog.sizes import Sizes
from judge.languages import wire
from judge.languages.signature import Args

# A request, and the likeliest right reply.
Exchange = tuple[bytes, bytes]

_BLOCK = 1024
_RUNG_RATIO = 3
_SUITE_CASES_PER_LADDER = 8
# After this many ladders without a new input, the problem has probably none left.
_BARREN_LADDERS = 200


def exchange(problem: Problem, args: Args) -> Exchange:
    return wire.request(args), wire.reply_for(problem.solve(args))


def args_of(request: bytes) -> Args:
    return list(json.loads(request))


class _Listing:
    """Every input, solved when first needed and then kept in about as many bytes as its text."""

    def __init__(self, problem: Problem, sizes: Sizes) -> None:
        self._problem, self._sizes = problem, sizes
        self._unsolved = sizes.every_input()
        self._blocks: list[tuple[bytes, bytes]] = []
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[Exchange]:
        for number in count():
            requests, replies = self._block(number)
            if not requests:
                return
            yield from zip(requests.splitlines(keepends=True), replies.splitlines(), strict=True)

    def _block(self, number: int) -> tuple[bytes, bytes]:
        with self._lock:
            if number == len(self._blocks):
                try:
                    pairs = [exchange(self._problem, a) for a in islice(self._unsolved, _BLOCK)]
                except Exception:
                    # Going on from here would leave a gap in what is called every input.
                    self._unsolved = islice(self._sizes.every_input(), number * _BLOCK, None)
                    raise
                self._blocks.append(
                    (b"".join([pair[0] for pair in pairs]), b"\n".join([pair[1] for pair in pairs]))
                )
            return self._blocks[number]


_listing = lru_cache(maxsize=8)(_Listing)


def smallest_first(problem: Problem) -> Iterator[Exchange]:
    """Every valid input if they can be listed, and otherwise the suite."""
    sizes = problem.sizes
    if sizes and sizes.count is not None:
        return iter(_listing(problem, sizes))
    return ((wire.request(case.args), wire.reply_for(case.expected)) for case in problem.suite)


def ladder(problem: Problem, rng: Random, seen: set[bytes]) -> Iterator[Exchange]:
    """A few inputs that climb steeply to the largest, so that even slow code gets there."""
    if sizes := problem.sizes:
        inputs = [sizes.sample(rng, size) for size in _rungs(sizes.smallest, sizes.largest)]
    else:
        inputs = [problem.suite[index].args for index in _rungs(0, len(problem.suite) - 1)]
    return _unseen(problem, inputs, seen)


def mixture(problem: Problem, rng: Random, seen: set[bytes]) -> Iterator[Exchange]:
    """The suite, mixed with ladders to random heights, for as long as new inputs turn up."""
    sizes, suite = problem.sizes, (case.args for case in problem.suite)
    barren = 0
    while sizes and barren < _BARREN_LADDERS:
        known = len(seen)
        rungs = _rungs(sizes.smallest, rng.randint(sizes.smallest, sizes.largest))
        yield from _unseen(problem, list(islice(suite, _SUITE_CASES_PER_LADDER)), seen)
        yield from _unseen(problem, [sizes.sample(rng, size) for size in rungs], seen)
        barren = barren + 1 if len(seen) == known else 0
    yield from _unseen(problem, list(suite), seen)


def _rungs(lowest: int, highest: int) -> list[int]:
    rungs = [highest]
    while rungs[-1] // _RUNG_RATIO > lowest:
        rungs.append(rungs[-1] // _RUNG_RATIO)
    return rungs[::-1]


def _unseen(problem: Problem, inputs: list[Args], seen: set[bytes]) -> Iterator[Exchange]:
    for args in inputs:
        request = wire.request(args)
        if request not in seen:
            seen.add(request)
            yield request, wire.reply_for(problem.solve(args))
