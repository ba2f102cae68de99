"""What `problems check` cannot know about the shipped problems."""

from itertools import pairwise

import pytest

from judge import paths
from judge.catalog import Catalog, load_problem

SLUGS = ["minimum-knight-moves", "knight-shortest-path"]


def test_both_load_and_come_first():
    catalog = Catalog([paths.PROBLEMS])
    assert catalog.broken == []
    assert [problem.slug for problem in catalog.problems()][:2] == SLUGS
    linked = {s.slug for problem in catalog.problems() for s in problem.similar if s.slug}
    assert linked and all(catalog.get(slug) for slug in linked)


@pytest.mark.parametrize("slug", SLUGS)
def test_every_picture_is_a_shortest_path_of_knight_moves(slug):
    problem = load_problem(paths.PROBLEMS / slug)
    for case in problem.suite:
        board = problem.picture(case.args)
        assert [*board.path[0], *board.path[-1]] == [0, 0, *case.args][-4:]
        assert len(board.path) == case.expected + 1
        assert all(abs((a - x) * (b - y)) == 2 for (x, y), (a, b) in pairwise(board.path))
