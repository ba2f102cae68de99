"""What `problems check` cannot know about the two knight problems."""

from itertools import pairwise

import pytest

from judge import paths
from judge.catalog import Catalog, load_problem, suite_of
from judge.catalog.pictures import picture_of
from judge.catalog.plans import load_plans

SLUGS = ["minimum-knight-moves", "knight-shortest-path"]


def test_both_come_first_and_the_first_plan_features_them():
    catalog = Catalog([paths.SHIPPED_PROBLEMS])
    assert [problem.slug for problem in catalog.problems()][:2] == SLUGS
    assert list(load_plans(catalog).plans[0].featured) == SLUGS


@pytest.mark.parametrize("slug", SLUGS)
def test_every_picture_is_a_shortest_path_of_knight_moves(slug):
    problem = load_problem(paths.SHIPPED_PROBLEMS / slug)
    for case in suite_of(problem):
        board = picture_of(problem, case.args)
        assert [*board.path[0], *board.path[-1]] == [0, 0, *case.args][-4:]
        assert len(board.path) == case.expected + 1
        assert all(abs((a - x) * (b - y)) == 2 for (x, y), (a, b) in pairwise(board.path))


@pytest.mark.parametrize(("slug", "case", "total"), [(SLUGS[0], 7, 52), (SLUGS[1], 18, 80)])
def test_the_limits_leave_room_for_a_search_with_string_keys(slug, case, total):
    """That search is right but slow, and too costly to judge in every check."""
    limits = load_problem(paths.SHIPPED_PROBLEMS / slug).limits_for("python")
    assert limits.case_seconds >= case and limits.total_seconds >= total
