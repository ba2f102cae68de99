"""Run: try code on the examples or on the learner's own inputs. It records nothing."""

from collections.abc import Sequence
from dataclasses import replace

from judge.catalog import InputError, Problem
from judge.dispatch import kinds
from judge.grading.results import RunResult
from judge.practice.inputs import check_case_count, check_code
from judge.practice.judging import long_jobs
from judge.practice.judging.long_jobs import LongJob
from judge.practice.learning.study import as_shown, read_record
from judge.practice.school import School
from judge.refusals import InvalidInput
from judge.values import Args


def start(
    school: School,
    learner: str,
    slug: str,
    language: str,
    source: str,
    cases: Sequence[str | Args] | None = None,
    explain: bool = False,
) -> LongJob[RunResult]:
    problem = school.problem(slug)
    check_code(school, language, source)
    inputs = _read_cases(problem, cases) if cases else [each.args for each in problem.examples]
    job = school.job(learner, slug, language, source)

    def shown(result: RunResult) -> RunResult:
        if result.failure and result.failure.diagnosis:
            return as_shown(read_record(school, learner, slug), result)
        return result

    kind = kinds.EXPLAINED_RUN if explain else kinds.RUN
    return replace(long_jobs.start(school, kind, job, inputs), shown=shown)


def _read_cases(problem: Problem, cases: Sequence[str | Args]) -> list[Args]:
    check_case_count(cases)
    inputs = []
    for number, typed in enumerate(cases, 1):
        try:
            inputs.append(problem.read_input(typed))
        except InputError as error:
            raise InvalidInput(f"Case {number}: {error}") from None
    return inputs
