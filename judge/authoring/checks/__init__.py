"""Checks a problem's folder from end to end, and gives the evidence for each claim."""

from collections.abc import Callable, Iterator
from functools import partial

from judge.authoring.checks import answers, mistakes, samples, sizes, writing
from judge.authoring.checks.findings import Finding
from judge.catalog import Problem, ProblemError
from judge.grading import Grader
from judge.grading.grader import JudgeFault

__all__ = ["Finding", "check_problem"]

_CHECKS = (
    answers.check_examples,
    answers.check_suite,
    answers.check_pictures,
    sizes.check_sizes,
    writing.check_statement,
    writing.check_hints,
    writing.check_editorial,
)


def check_problem(problem: Problem, grader: Grader) -> Iterator[Finding]:
    """One finding per claim, as each is settled. Raises CannotJudge if code cannot be confined."""
    confined = (answers.check_independent_solver, mistakes.check_mistakes)
    checks: list[Callable[[Problem], Finding]] = [partial(c, grader=grader) for c in confined]
    for check in (*_CHECKS, *checks):
        try:
            yield check(problem)
        except ProblemError as error:
            yield Finding(False, str(error))
        except JudgeFault as fault:
            yield Finding(False, str(fault.__cause__ or fault))
    try:
        yield from samples.check_samples(problem, grader)
    except ProblemError as error:
        yield Finding(False, f"The sample solutions cannot be judged: {error}")
