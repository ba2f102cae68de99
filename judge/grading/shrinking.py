"""Searches for the smallest input on which a solution still fails in the same way."""

import logging
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from judge.catalog import EncodedCase, Problem, ProblemError, suite_of
from judge.catalog.shrinking import Weight, simpler, weight
from judge.grading.calling import PreparedSolution, run_batch
from judge.grading.probing import Prober
from judge.grading.results import Failure, Verdict
from judge.languages import wire
from judge.sandbox import Cancelled
from judge.values import Args

log = logging.getLogger(__name__)
SHRUNK_VERDICTS = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
_FIRST_SWEPT, _MOST_SWEPT = 200, 2000
_FIRST_BATCH, _LARGEST_BATCH = 16, 128
_CONFIRMATIONS = 3
_LIGHT_BYTES = 4096
# A long input earns more time, since it has further to shrink.
_BYTES_A_SECOND = 500


def shrink(
    solution: PreparedSolution,
    verdict: Verdict,
    failure: Failure,
    spent_seconds: float,
    passed: Iterable[EncodedCase] = (),
    alone: bool = False,
) -> Failure:
    """`failure`, or one on a smaller input that has been confirmed in a sandbox of its own.

    `passed` need not be asked again. `alone` is for code that is known to keep state.
    """
    if verdict not in SHRUNK_VERDICTS or failure.args is None:
        return failure
    budgets = solution.budgets
    seconds = min(
        max(
            spent_seconds / 2,
            len(wire.request(failure.args)) / _BYTES_A_SECOND,
            budgets.least_shrinking,
        ),
        budgets.most_shrinking,
    )
    try:
        with closing(Prober(solution, seconds, alone)) as prober:
            search = _Search(solution, prober, verdict, failure.args, passed)
            search.run()
        shrunk_from = failure.args if search.found else None
        for case in [*search.numbered(), *search.found[::-1][:_CONFIRMATIONS]]:
            batch = run_batch(solution, [case])
            if batch.outcome.verdict is verdict:
                return replace(batch.failure(), shrunk_from=shrunk_from)
    except Cancelled:
        raise
    except Exception as error:
        # The verdict is settled, and stands on the larger input.
        log.warning("Shrinking a failure of %s failed: %s", solution.problem.slug, error)
    return failure


class _Search:
    def __init__(
        self,
        solution: PreparedSolution,
        prober: Prober,
        verdict: Verdict,
        args: Args,
        passed: Iterable[EncodedCase],
    ) -> None:
        self._solution, self._prober, self._verdict = solution, prober, verdict
        self._asked = {case.request for case in passed}
        self._best = args
        self.found: list[EncodedCase] = []

    def run(self) -> None:
        # If every smaller input can be tried, the first to fail is the smallest there is.
        if self._sweep(_FIRST_SWEPT):
            return
        fruitless, ways = 0, self._solution.problem.signature.inputs.ways()
        for way in cycle(ways):
            moved = self._try(self._cases(simpler(self._solution.problem, self._best, way)))
            fruitless = 0 if moved else fruitless + 1
            if fruitless == len(ways) or self._prober.over:
                break
        self._sweep(_MOST_SWEPT)

    def numbered(self) -> list[EncodedCase]:
        """The best input with its nodes told apart, since a tree of zeros is hard to follow."""
        problem = self._solution.problem
        args = problem.signature.inputs.numbered(self._best)
        worth_trying = args != self._best and problem.admit(Random(0), args) == args
        return [problem.case(args)] if worth_trying else []

    def _sweep(self, most: int) -> bool:
        """Try the lightest inputs that are known. True if no lighter failure can exist."""
        if self._prober.over:
            return True
        problem = self._solution.problem
        known, complete_below = _lightest(problem, most)
        limit = weight(problem, self._best)
        lighter = known[: bisect_left(known, limit, key=lambda pair: pair[0])]
        self._try(case for _, case in lighter if case.request not in self._asked)
        return weight(problem, self._best)[0] < complete_below

    def _try(self, cases: Iterator[EncodedCase]) -> bool:
        """Move to the first candidate that fails. False if none does, or the time is up."""
        batch_size = _FIRST_BATCH
        while batch := _take(cases, batch_size):
            for case, outcome in zip(batch, self._prober.ask(batch), strict=False):
                if outcome.verdict is self._verdict:
                    self._best = case.args
                    self.found.append(case)
                    return True
                self._asked.add(case.request)
            batch_size = min(2 * batch_size, _LARGEST_BATCH)
        return False

    def _cases(self, candidates: Iterable[Args | None]) -> Iterator[EncodedCase]:
        for args in candidates:
            if self._prober.over:
                return
            if args and wire.request(args) not in self._asked:
                try:
                    yield self._solution.problem.case(args)
                except ProblemError as error:
                    log.warning("Passed over an input while shrinking: %s", error)


def _take(cases: Iterator[EncodedCase], most: int) -> list[EncodedCase]:
    """A large candidate is dear to make, and is tried before the next is made."""
    batch = []
    for case in cases:
        batch.append(case)
        if len(batch) == most or len(case.request) >= _LIGHT_BYTES:
            break
    return batch


@lru_cache(maxsize=32)
def _lightest(problem: Problem, most: int) -> tuple[list[tuple[Weight, EncodedCase]], int]:
    """Up to `most` light inputs in order, and the size below which none is missing."""
    sizes = problem.sizes
    if sizes and sizes.count is not None:
        cases = list(map(problem.case, islice(sizes.every_input(), most)))
        complete_below = sizes.of(cases[-1].args)
    else:
        cases = [case for case in suite_of(problem)[:most] if len(case.request) < _LIGHT_BYTES]
        complete_below = 0
    weighed = [(weight(problem, case.args), case) for case in cases]
    return sorted(weighed, key=lambda pair: pair[0]), complete_below
