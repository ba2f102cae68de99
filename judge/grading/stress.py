"""The stress test: a solution against the reference, from small inputs to large."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random

from judge.catalog import Problem
from judge.grading import stress_inputs
from judge.grading.drill import Drill, Refuted
from judge.grading.grader import Grader
from judge.grading.judging import KEEPS_STATE
from judge.grading.progress import Progress
from judge.grading.results import Failure, Verdict
from judge.grading.shrinking import shrink
from judge.grading.stress_inputs import Exchange
from judge.grading.trial import Trial

_LOOK_SECONDS = 0.02


@dataclass(frozen=True)
class Budget:
    """In seconds. An input that is under way is always finished."""

    usual: float = 4
    # The least that the smallest inputs get, in the solution's CPU time or else on the clock.
    small_cpu: float = 0.5
    small: float = 2
    # Every input is tried if the pace so far promises the end within both of these. The clock's
    # is generous, so that it is the code that decides this, and not the load on the machine.
    every_cpu: float = 10
    every: float = 120
    # For the climb to the largest size.
    ladder: float = 12
    shrinking: float = 3


_BUDGET = Budget()


@dataclass(frozen=True)
class StressResult:
    """`checked` different inputs passed; with `exhaustive`, that is every valid input.

    `largest_size` is the largest among them, by the measure that `size_label` names.
    """

    verdict: Verdict
    checked: int
    exhaustive: bool
    failure: Failure | None
    valid_inputs: int | None
    largest_size: int | None
    size_label: str | None
    seconds: float
    notes: tuple[str, ...]


def stress(
    grader: Grader,
    problem: Problem,
    language: str,
    source: str,
    progress: Progress | None = None,
    budget: Budget = _BUDGET,
) -> StressResult:
    def work(trial: Trial) -> StressResult:
        test, verdict, failure = _Test(trial, budget), Verdict.ACCEPTED, None
        try:
            test.run()
        except Refuted as refuted:
            verdict, alone = refuted.verdict, test.drill.keeps_state
            failure = shrink(trial, verdict, refuted.failure, budget.shrinking, alone=alone)
            if verdict is Verdict.WRONG_ANSWER:
                failure = grader.diagnosed(trial, failure)
        return test.result(verdict, failure)

    return grader.attempt(problem, language, source, progress, work)


class _Test:
    def __init__(self, trial: Trial, budget: Budget) -> None:
        self._trial, self._budget = trial, budget
        self._sizes = trial.problem.sizes
        self._count = self._sizes.count if self._sizes else None
        self._began = time.monotonic()
        self._largest: int | None = None
        self._checked = 0
        self.drill = Drill(trial)

    def run(self) -> None:
        problem, progress = self._trial.problem, self._trial.progress
        progress.passed, progress.total = 0, self._count or 0
        self._sweep()
        if self._checked == self._count:
            return
        progress.total = 0
        swept = islice(stress_inputs.smallest_first(problem), self._checked)
        seen = {request for request, _ in swept}
        # The same code meets the same inputs, so that a failure does not come and go.
        rng = Random(self._trial.source.encode(errors="replace"))
        ladder = stress_inputs.ladder(problem, rng, seen)
        self._climb(ladder, time.monotonic() + self._budget.ladder)
        self._climb(stress_inputs.mixture(problem, rng, seen), self._began + self._budget.usual)

    def result(self, verdict: Verdict, failure: Failure | None) -> StressResult:
        return StressResult(
            verdict,
            self._checked,
            failure is None and self._checked == self._count,
            failure,
            self._count,
            self._largest,
            self._sizes.label if self._sizes else None,
            round(time.monotonic() - self._began, 2),
            (KEEPS_STATE,) if self.drill.keeps_state else (),
        )

    def _sweep(self) -> None:
        """The smallest inputs in order: all of them, if the end is in sight."""
        last, since, cpu_before, next_look = None, 0.0, 0.0, 0.0
        try:
            exchanges = stress_inputs.smallest_first(self._trial.problem)
            with closing(self.drill.passes(exchanges)) as passes:
                for last in passes:
                    self._checked += 1
                    if self._count is None:
                        self._note_size(last)
                    if (now := time.monotonic()) < next_look:
                        continue
                    if self._checked == 1:
                        # Imports and tables that are built once say nothing about the pace.
                        since, cpu_before = now, self.drill.cpu_seconds
                    next_look, self._trial.progress.passed = now + _LOOK_SECONDS, self._checked
                    if self._swept_enough(now - since, self.drill.cpu_seconds - cpu_before):
                        break
        finally:
            if last:
                self._note_size(last)

    def _swept_enough(self, seconds: float, cpu_seconds: float) -> bool:
        budget = self._budget
        scale = self._count / self._checked if self._count else float("inf")
        return (cpu_seconds > budget.small_cpu and cpu_seconds * scale > budget.every_cpu) or (
            seconds > budget.small and seconds * scale > budget.every
        )

    def _climb(self, exchanges: Iterator[Exchange], deadline: float) -> None:
        if time.monotonic() >= deadline:
            return
        with closing(self.drill.passes(exchanges)) as passes:
            for request in passes:
                self._checked += 1
                self._trial.progress.passed = self._checked
                self._note_size(request)
                if time.monotonic() >= deadline:
                    break

    def _note_size(self, request: bytes) -> None:
        if self._sizes:
            size = self._sizes.of(stress_inputs.args_of(request))
            self._largest = max(size, self._largest or 0)
