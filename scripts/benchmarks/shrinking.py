"""What shrinking and diagnosis add to a verdict, in the grader, against judging without them."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Figure, bare_start, medians
from benchmarks.served import LARGE_BOARD, OPEN_BOARD, sample
from judge import paths
from judge.catalog import Catalog, suite_of
from judge.grading import Grader
from judge.grading.judging import judge_suite

_SOLUTIONS = {
    "accepted": (OPEN_BOARD, "accepted/formula.py", 0.05),
    "wrong, already smallest": (OPEN_BOARD, "wrong_answer/first_quadrant_only.py", 0.5),
    "wrong, shrunk": (LARGE_BOARD, "wrong_answer/formula_misses_an_exception.py", 1.0),
}


def run() -> Iterator[Figure]:
    catalog = Catalog([paths.PROBLEMS])
    with Grader() as grader:
        for what, (slug, name, target) in _SOLUTIONS.items():
            problem, source = catalog.get(slug), sample(slug, name)
            assert problem
            suite = suite_of(problem)
            verdict_only = partial(judge_suite, suite=suite)
            bare, taught, plain = medians(
                40,
                bare_start,
                partial(grader.submit, problem, "python", source),
                partial(grader.attempt, problem, "python", source, None, verdict_only),
            )
            detail = f"{taught * 1000:.1f} ms with, {plain * 1000:.1f} ms without"
            yield Figure(f"{what}: added / bare start", (taught - plain) / bare, detail, target)
