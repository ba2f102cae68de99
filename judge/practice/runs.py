"""Run: try code on the examples or on the learner's own inputs. It records nothing."""

from collections.abc import Sequence

from judge.catalog import InputError, Problem
from judge.grading.results import RunResult
from judge.languages.signature import Args
from judge.practice.errors import InvalidInput
from judge.practice.inputs import check_case_count, check_code
from judge.practice.school import School, refusals


def run(
    school: School,
    learner: str,
    slug: str,
    language: str,
    source: str,
    cases: Sequence[str | Args] | None = None,
) -> RunResult:
    problem = school.problem(slug)
    check_code(school, language, source)
    inputs = _read_cases(problem, cases) if cases else [each.args for each in problem.examples]
    with refusals():
        return school.dispatcher.run(school.job(learner, slug, language, source), inputs)


def _read_cases(problem: Problem, cases: Sequence[str | Args]) -> list[Args]:
    check_case_count(cases)
    inputs = []
    for number, typed in enumerate(cases, 1):
        try:
            inputs.append(problem.read_input(typed))
        except InputError as error:
            raise InvalidInput(f"Case {number}: {error}") from None
    return inputs
