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

from judge import paths
from judge.catalog import Problem, cache
from judge.grading import judging, speed
from judge.grading.diagnosis import diagnose
from judge.grading.progress import Progress
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.grading.trial import Question, Trial
from judge.languages import LANGUAGES, Program, Runtime, Status
from judge.languages.signature import Args
from judge.sandbox import Cancelled, Limits, SandboxError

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

    def __init__(self, private: Iterable[Path] = ()) -> None:
        self._private = [paths.PACKAGE, paths.PROBLEMS, cache.folder(), *private]
        self._runtimes: dict[str, Runtime] = {}
        self._starting = {name: threading.Lock() for name in LANGUAGES}
        self._suites: dict[str, tuple[Problem, list[Question]]] = {}
        self._closed = False
        self._background = ThreadPoolExecutor(1, "warm-up")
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
        self._in_background(lambda: self._runtime(language).warm_up())

    def submit(
        self, problem: Problem, language: str, source: str, progress: Progress | None = None
    ) -> Result:
        def work(trial: Trial) -> Result:
            result = judging.judge_submission(trial, self._suite(problem))
            if result.verdict is not Verdict.WRONG_ANSWER or result.failure is None:
                return result
            return replace(result, failure=self.diagnosed(trial, result.failure))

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
        def work(trial: Trial) -> RunResult:
            return judging.run_cases(trial, cases)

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
        work: Callable[[Trial], T],
    ) -> T:
        """Do `work` on the solution. Raises CannotJudge, Cancelled or JudgeFault."""
        runtime, progress = self._runtime(language), progress or Progress()
        if not runtime.status.ready:
            raise CannotJudge(runtime.status.explanation)
        limits, cause = self.limits(problem), ""
        for _ in range(_TRIES):
            try:
                program = runtime.prepare(source, problem.signature, limits.memory_mb)
                with closing(program):
                    chosen = LANGUAGES[language]
                    return work(Trial(problem, chosen, source, program, limits, progress))
            except Cancelled:
                raise
            except (SandboxError, OSError) as error:
                if self._closed:
                    raise Cancelled from error
                log.warning("Judging %s failed: %s", problem.slug, error)
                cause = str(error)
                time.sleep(_RETRY_SECONDS)
            except Exception as error:
                # A problem's own solver or checker failed, and would do so again.
                log.exception("Judging %s failed", problem.slug)
                cause = str(error) or type(error).__name__
                break
        raise JudgeFault(f"The judge failed, not your code ({cause}). This is not an attempt.")

    def diagnosed(self, trial: Trial, failure: Failure) -> Failure:
        """The failure, with the known mistake that the solution behaves like, if there is one."""

        def prepare(source: str) -> Program:
            python = self._runtime("python")
            return python.prepare(source, trial.problem.signature, trial.limits.memory_mb)

        return replace(failure, diagnosis=diagnose(trial, failure, prepare))

    def limits(self, problem: Problem) -> Limits:
        """The problem's limits, scaled to this machine."""
        stated, factor = problem.limits, self._slowness
        return Limits(stated.case_seconds * factor, stated.total_seconds * factor, stated.memory_mb)

    def close(self) -> None:
        self._closed = True
        self._background.shutdown(cancel_futures=True)
        for runtime in list(self._runtimes.values()):
            runtime.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _slowness(self) -> float:
        return speed.slowness()

    def _in_background(self, work: Callable[[], object]) -> None:
        # After close there is nothing to get ready for. A failure is met again by the next job.
        with suppress(RuntimeError):
            self._background.submit(work)

    def _runtime(self, language: str) -> Runtime:
        if language not in self._runtimes:
            with self._starting[language]:
                if language not in self._runtimes:
                    self._runtimes[language] = self._start(language)
        return self._runtimes[language]

    def _start(self, language: str) -> Runtime:
        """A self-test also fails when its process is killed, which must not end judging."""
        for _ in range(_TRIES - 1):
            runtime = LANGUAGES[language].runtime(self._private)
            if runtime.status.ready:
                return runtime
            runtime.close()
        return LANGUAGES[language].runtime(self._private)

    def _suite(self, problem: Problem) -> list[Question]:
        cached = self._suites.get(problem.slug)
        if not cached or cached[0] is not problem:
            questions = [Question.of(case.args, case.expected) for case in problem.suite]
            cached = self._suites[problem.slug] = (problem, questions)
        return cached[1]
