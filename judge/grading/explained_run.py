"""A Run whose failure is shrunk and diagnosed, as a submission's is. That takes a little longer."""

from collections.abc import Sequence
from dataclasses import replace

from judge.catalog import Problem
from judge.grading.calling import PreparedSolution
from judge.grading.grader import Grader
from judge.grading.judging import run_cases
from judge.grading.progress import Progress
from judge.grading.results import RunResult, Verdict
from judge.grading.shrinking import shrink
from judge.values import Args


def explained_run(
    grader: Grader,
    problem: Problem,
    language: str,
    source: str,
    cases: Sequence[Args],
    progress: Progress,
) -> RunResult:
    def work(solution: PreparedSolution) -> RunResult:
        result = run_cases(solution, cases)
        if result.failure is None:
            return result
        seconds = sum(case.cpu_ms for case in result.cases) / 1000
        failure = shrink(solution, result.verdict, result.failure, seconds)
        if result.verdict is Verdict.WRONG_ANSWER:
            failure = grader.diagnosed(solution, failure)
        return replace(result, failure=failure)

    return grader.attempt(problem, language, source, progress, work)
