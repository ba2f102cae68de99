"""A picture finds its path apart from the reference, so the two must be shown to agree."""

import pytest

from judge import paths
from judge.catalog import load_problem, suite_of
from judge.catalog.pictures import picture_of

ANSWER_DRAWN = {
    "knight-far-away": lambda p: (
        sum(times for _, times in p.legs) if p.kind == "route" else len(p.path) - 1
    ),
    "knight-with-obstacles": lambda p: len(p.path) - 1,
    "shortest-path-in-binary-matrix": lambda p: len(p.path) or -1,
    "snakes-and-ladders": lambda p: len(p.moves) or -1,
    "word-ladder": lambda p: len(p.words),
}


@pytest.mark.parametrize("slug", ANSWER_DRAWN)
def test_every_picture_is_as_long_as_the_answer(slug):
    problem = load_problem(paths.SHIPPED_PROBLEMS / slug)
    for case in suite_of(problem):
        assert ANSWER_DRAWN[slug](picture_of(problem, case.args)) == case.expected, case.args
