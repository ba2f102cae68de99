"""Checks a problem's folder from end to end, and gives the evidence for each claim."""

from collections.abc import Iterator
from functools import partial

from judge.catalog import Problem, ProblemError
from judge.grading import Grader
from judge.practice.checking import answers, mistakes, samples, sizes, writing
from judge.practice.checking.findings import Finding

__all__ = ["Finding", "check_problem"]

_CHECKS = (
    answers.check_examples,
    answers.check_suite,
    answers.check_pictures,
    answers.check_independent_solver,
    sizes.check_sizes,
    writing.check_statement,
    writing.check_hints,
    writing.check_editorial,
)


def check_problem(problem: Problem, grader: Grader) -> Iterator[Finding]:
    """One finding per claim, as each is settled. Raises CannotJudge if code cannot be confined."""
    for check in (*_CHECKS, partial(mistakes.check_mistakes, grader=grader)):
        try:
            yield check(problem)
        except ProblemError as error:
            yield Finding(False, str(error))
    try:
        yield from samples.check_samples(problem, grader)
    except ProblemError as error:
        yield Finding(False, f"The sample solutions cannot be judged: {error}")
