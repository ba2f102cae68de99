"""The stress test: a solution against the reference, from small inputs to large."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random

from judge.catalog import EncodedCase, Problem, suite_of
from judge.grading import stress_inputs
from judge.grading.calling import PreparedSolution
from judge.grading.grader import Grader
from judge.grading.judging import KEEPS_STATE, judge_suite
from judge.grading.progress import Progress
from judge.grading.results import Failure, Verdict
from judge.grading.shrinking import shrink
from judge.grading.stress_runner import Refuted, StressRunner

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
    def work(solution: PreparedSolution) -> StressResult:
        test, verdict, failure = _Test(solution, budget), Verdict.ACCEPTED, None
        try:
            test.run(suite_of(problem))
        except Refuted as refuted:
            verdict, alone = refuted.verdict, test.runner.keeps_state
            failure = shrink(solution, verdict, refuted.failure, budget.shrinking, alone=alone)
            if verdict is Verdict.WRONG_ANSWER:
                failure = grader.diagnosed(solution, failure)
        return test.result(verdict, failure)

    return grader.attempt(problem, language, source, progress, work)


class _Test:
    def __init__(self, solution: PreparedSolution, budget: Budget) -> None:
        self._solution, self._budget = solution, budget
        self._sizes = solution.problem.sizes
        self._count = self._sizes.count if self._sizes else None
        self._began = time.monotonic()
        self._largest: int | None = None
        self._checked = 0
        self.runner = StressRunner(solution)

    def run(self, suite: Sequence[EncodedCase]) -> None:
        problem, progress = self._solution.problem, self._solution.progress
        progress.passed, progress.total = 0, self._count or 0
        self._sweep()
        if self._checked == self._count:
            return
        progress.total = 0
        swept = islice(stress_inputs.smallest_first(problem), self._checked)
        seen = {case.request for case in swept}
        self._pass_suite(suite, seen)
        # The same code meets the same inputs, so that a failure does not come and go.
        rng = Random(self._solution.source.encode(errors="replace"))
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
            (KEEPS_STATE,) if self.runner.keeps_state else (),
        )

    def _sweep(self) -> None:
        """The smallest inputs in order: all of them, if the end is in sight."""
        last, since, cpu_before, next_look = None, 0.0, 0.0, 0.0
        try:
            cases = stress_inputs.smallest_first(self._solution.problem)
            with closing(self.runner.passes(cases)) as passes:
                for last in passes:
                    self._checked += 1
                    if self._count is None:
                        self._note_size(last)
                    if (now := time.monotonic()) < next_look:
                        continue
                    if self._checked == 1:
                        # Imports and tables that are built once say nothing about the pace.
                        since, cpu_before = now, self.runner.cpu_seconds
                    next_look, self._solution.progress.passed = now + _LOOK_SECONDS, self._checked
                    if self._swept_enough(now - since, self.runner.cpu_seconds - cpu_before):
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

    def _pass_suite(self, suite: Sequence[EncodedCase], seen: set[bytes]) -> None:
        """All of it, however slow the code, so that what passes here passes on Submit."""
        if all(case.request in seen for case in suite):
            return
        # Its count of cases would send this test's own count backwards.
        result = judge_suite(self._solution, suite, counted=False)
        for case in suite[: result.passed]:
            if case.request not in seen:
                seen.add(case.request)
                self._checked += 1
                self._note_size(case)
        self._solution.progress.passed = self._checked
        self.runner.keeps_state |= KEEPS_STATE in result.notes
        if result.failure:
            raise Refuted(result.verdict, result.failure)

    def _climb(self, cases: Iterator[EncodedCase], deadline: float) -> None:
        if time.monotonic() >= deadline:
            return
        with closing(self.runner.passes(cases)) as passes:
            for case in passes:
                self._checked += 1
                self._solution.progress.passed = self._checked
                self._note_size(case)
                if time.monotonic() >= deadline:
                    break

    def _note_size(self, case: EncodedCase) -> None:
        if self._sizes:
            size = self._sizes.of(case.args)
            self._largest = max(size, self._largest or 0)
