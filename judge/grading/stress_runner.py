"""Puts a stream of inputs to a solution, as fast as it answers, until one fails."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from math import inf

from judge.catalog import EncodedCase
from judge.grading.calling import Caller, PreparedSolution, run_batch
from judge.grading.results import Failure, Verdict

_LARGEST_BATCH = 4096
_FILL_SECONDS = 0.05
# An input that takes this share of its limit is moved to a sandbox of its own. It would have to
# be confirmed there anyway, and so a hang is not waited out twice.
_SHARED_PATIENCE = 1 / 3


class Refuted(Exception):
    """The solution failed in a sandbox of its own, as it will on Run."""

    def __init__(self, verdict: Verdict, failure: Failure) -> None:
        super().__init__(verdict)
        self.verdict, self.failure = verdict, failure


class StressRunner:
    """Inputs share a sandbox, until the solution shows that it keeps state."""

    def __init__(self, solution: PreparedSolution) -> None:
        self._solution = solution
        self._caller: Caller | None = None
        self._past_seconds = 0.0
        self.keeps_state = False

    @property
    def cpu_seconds(self) -> float:
        return self._past_seconds + (self._caller.talk.cpu_seconds() if self._caller else 0)

    def passes(self, cases: Iterator[EncodedCase]) -> Generator[EncodedCase, None, None]:
        """Yields each case once it is answered rightly, or raises Refuted."""
        batch_size = 1
        with closing(self):
            while batch := _take(cases, batch_size):
                while batch:
                    answered = 0
                    for case in () if self.keeps_state else self._shared(batch):
                        answered += 1
                        yield case
                    batch = batch[answered:]
                    if self.keeps_state and batch:
                        yield self._alone(batch.pop(0))
                batch_size = min(2 * batch_size, _LARGEST_BATCH)

    def close(self) -> None:
        self._past_seconds, caller, self._caller = self.cpu_seconds, self._caller, None
        if caller:
            caller.close()

    def _shared(self, batch: list[EncodedCase]) -> Iterator[EncodedCase]:
        """Ends after an input that needed a second look."""
        step_seconds = self._solution.limits.step_seconds * _SHARED_PATIENCE
        caller = self._caller = self._caller or Caller(
            self._solution, step_seconds=step_seconds, total_seconds=inf
        )
        for case, outcome in zip(batch, caller.call(batch), strict=False):
            if outcome.failed:
                self.close()
                self._alone(case)
                # A limit may have been reached by many inputs together, which is no fault.
                self.keeps_state = caller.usable
                yield case
                return
            yield case

    def _alone(self, case: EncodedCase) -> EncodedCase:
        result = run_batch(self._solution, [case])
        self._past_seconds += result.cpu_seconds
        if result.outcome.failed:
            raise Refuted(result.outcome.verdict, result.failure())
        return case


def _take(cases: Iterator[EncodedCase], most: int) -> list[EncodedCase]:
    """Fewer than `most` if they are slow to make."""
    batch, deadline = [], time.monotonic() + _FILL_SECONDS
    for case in cases:
        batch.append(case)
        if len(batch) == most or time.monotonic() > deadline:
            break
    return batch
