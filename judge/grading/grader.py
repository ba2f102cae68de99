"""Owns the languages' runtimes, and retries when one of them, not the solution, fails."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Self, TypeVar

from judge import paths, scratch
from judge.catalog import Problem, cache, suite_of
from judge.catalog.errors import BROKEN, ProblemError
from judge.grading import judging, speed
from judge.grading.budgets import USUAL_BUDGETS, Budgets
from judge.grading.calling import PreparedSolution
from judge.grading.casebook import Casebook, Prepare
from judge.grading.diagnosis import casebook_of, diagnose
from judge.grading.idleness import IDLE_SECONDS, Idleness
from judge.grading.progress import Progress
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.languages import LANGUAGES, Program, Runtime, Status
from judge.languages import cache as toolchain_cache
from judge.languages.round_trip import program_for
from judge.sandbox import Cancelled, Limits, SandboxError
from judge.values import Args

log = logging.getLogger(__name__)
T = TypeVar("T")
_TRIES = 3
# Whatever killed one sandbox may still be killing the spares.
_RETRY_SECONDS = 0.1


class CannotJudge(Exception):
    """This language cannot be confined, or is not installed, on this machine."""


class JudgeFault(Exception):
    """A fault of the judge's that outlasted every retry."""


class Grader:
    """Thread-safe. `private` names folders that submitted code must never read."""

    def __init__(
        self,
        private: Iterable[Path] = (),
        budgets: Budgets = USUAL_BUDGETS,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        self._budgets = budgets
        self.private = (paths.PACKAGE, paths.PROBLEMS, cache.folder(), *private)
        self._runtimes: dict[str, Runtime] = {}
        self._starting = {name: threading.Lock() for name in LANGUAGES}
        self._closed = False
        self._background = ThreadPoolExecutor(1, "warm-up")
        # Apart, since a compiler's first start holds the other thread for seconds.
        self._case_builder = ThreadPoolExecutor(1, "cases")
        self._idleness = Idleness(idle_seconds, self._rest, _clear_leftovers)
        self.warm_up("python")

    def status(self, language: str = "python") -> Status:
        """Waits for the language's self-test."""
        return self._runtime(language).status

    def offer(self, language: str) -> Status:
        """As `status`, but for a language whose self-test is still to come, what is installed."""
        locate = LANGUAGES[language].locate
        return locate() if locate and language not in self._runtimes else self.status(language)

    def test_languages(self) -> None:
        """Run every language's self-test in the background."""
        for language in LANGUAGES:
            self._in_background(partial(self._runtime, language))

    def warm_up(self, language: str) -> None:
        """Get ready, in the background, for solutions in a language that was just chosen."""

        def work() -> None:
            with self._idleness.using(language):
                self._runtime(language).warm_up()

        self._in_background(work)

    def prepare_cases(self, problem: Problem) -> None:
        """Build its suite in the background. A failure is met again by the next job."""
        with suppress(RuntimeError):
            self._case_builder.submit(suite_of, problem)

    def submit(
        self, problem: Problem, language: str, source: str, progress: Progress | None = None
    ) -> Result:
        def work(solution: PreparedSolution) -> Result:
            result = judging.judge_submission(solution, suite_of(problem))
            if result.verdict is not Verdict.WRONG_ANSWER or result.failure is None:
                return result
            return replace(result, failure=self.diagnosed(solution, result.failure))

        try:
            return self.attempt(problem, language, source, progress, work)
        except JudgeFault as fault:
            return Result(Verdict.JUDGE_ERROR, 0, 0, failure=Failure(str(fault)))

    def run(
        self,
        problem: Problem,
        language: str,
        source: str,
        cases: Sequence[Args],
        progress: Progress | None = None,
    ) -> RunResult:
        def work(solution: PreparedSolution) -> RunResult:
            return judging.run_cases(solution, cases)

        try:
            return self.attempt(problem, language, source, progress, work)
        except JudgeFault as fault:
            return RunResult(Verdict.JUDGE_ERROR, (), Failure(str(fault)))

    def attempt(
        self,
        problem: Problem,
        language: str,
        source: str,
        progress: Progress | None,
        work: Callable[[PreparedSolution], T],
    ) -> T:
        """Do `work` on the solution. Raises CannotJudge, Cancelled or JudgeFault."""
        runtime, progress = self._runtime(language), progress or Progress()
        if not runtime.status.ready:
            raise CannotJudge(runtime.status.explanation)
        limits, cause = self.limits(problem, language), ""
        prepared = partial(PreparedSolution, problem, LANGUAGES[language], source)
        for _ in range(_TRIES):
            try:
                with (
                    self._idleness.using(language),
                    closing(_prepare(runtime, source, problem, limits)) as program,
                ):
                    return work(prepared(program, limits, progress, self._budgets))
            except Cancelled:
                raise
            except (SandboxError, OSError) as error:
                if self._closed:
                    raise Cancelled from error
                log.warning("Judging %s failed: %s", problem.slug, error)
                cause = str(error)
                time.sleep(_RETRY_SECONDS)
            except ProblemError as error:
                log.error("%s", error)
                raise JudgeFault(f"{BROKEN} This is not an attempt.") from error
            except Exception:
                # It would fail again in the same way.
                log.exception("Judging %s failed", problem.slug)
                cause = "the server's log says why"
                break
        raise JudgeFault(f"The judge failed, not your code ({cause}). This is not an attempt.")

    def diagnosed(self, solution: PreparedSolution, failure: Failure) -> Failure:
        """The failure, with the known mistake that the solution behaves like, if there is one."""
        return replace(failure, diagnosis=diagnose(solution, failure, self._in_python(solution)))

    def casebook(self, solution: PreparedSolution) -> Casebook | None:
        return casebook_of(solution, self._in_python(solution))

    def limits(self, problem: Problem, language: str = "python") -> Limits:
        """The problem's limits, scaled to this machine."""
        stated, factor = problem.limits_for(language), self._slowness
        return Limits(stated.case_seconds * factor, stated.total_seconds * factor, stated.memory_mb)

    def close(self) -> None:
        self._closed = True
        self._idleness.close()
        self._background.shutdown(cancel_futures=True)
        self._case_builder.shutdown(cancel_futures=True)
        for runtime in list(self._runtimes.values()):
            runtime.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _slowness(self) -> float:
        return speed.slowness()

    def _in_python(self, solution: PreparedSolution) -> Prepare:
        def prepare(source: str) -> Program:
            with self._idleness.using("python"):
                return _prepare(self._runtime("python"), source, solution.problem, solution.limits)

        return prepare

    def _rest(self, language: str) -> None:
        if runtime := self._runtimes.get(language):
            runtime.rest()

    def _in_background(self, work: Callable[[], object]) -> None:
        # After close there is nothing to get ready for. A failure is met again by the next job.
        with suppress(RuntimeError):
            self._background.submit(work)

    def _runtime(self, language: str) -> Runtime:
        if language not in self._runtimes:
            with self._starting[language], self._idleness.using(language):
                if language not in self._runtimes:
                    self._runtimes[language] = self._start(language)
        return self._runtimes[language]

    def _start(self, language: str) -> Runtime:
        """A self-test also fails when its process is killed, which must not end judging."""
        for _ in range(_TRIES - 1):
            runtime = LANGUAGES[language].runtime(self.private)
            if runtime.status.ready:
                return runtime
            runtime.close()
        return LANGUAGES[language].runtime(self.private)


def _clear_leftovers() -> None:
    scratch.sweep()
    toolchain_cache.sweep()
    cache.sweep()


def _prepare(runtime: Runtime, source: str, problem: Problem, limits: Limits) -> Program:
    signature = problem.signature
    return program_for(signature, runtime.prepare(source, signature, limits.memory_mb))
