from dataclasses import replace

import pytest

from judge.catalog import load_problem
from judge.catalog.shrinking import simpler
from tests.support import tiny_problem
from tests.support.budgets import UNHURRIED, judged_within


def spoiled(problem, condition, outcome="return -1"):
    """The problem's O(1) solution, wrong wherever `condition` holds."""
    names = ", ".join(parameter.name for parameter in problem.signature.parameters)
    right = (problem.folder / "solutions/accepted/formula.py").read_text("utf-8")
    return (
        f"{right}\nRight = Solution\nclass Solution:\n    def minKnightMoves(self, {names}):\n"
        f"        if {condition}:\n            {outcome}\n"
        f"        return Right().minKnightMoves({names})\n"
    )


@pytest.fixture
def grader(unhurried_grader):
    return unhurried_grader


@pytest.mark.parametrize(
    ("slug", "condition", "smallest"),
    [
        ("minimum-knight-moves", "x > 0 and y > 0", [1, 1]),
        ("minimum-knight-moves", "x == y >= 3", [3, 3]),
        ("minimum-knight-moves", "y <= -211", [0, -211]),
        ("minimum-knight-moves", "x >= 90 and y >= 57", [90, 57]),
        ("knight-shortest-path", "targetX - startX >= 333", [1, 1, 334, 1]),
        ("knight-shortest-path", "startY == 1000", [1, 1000, 1, 1000]),
    ],
)
@pytest.mark.parametrize("outcome", ["return -1", "raise KeyError"])
def test_the_smallest_failure_is_shown_and_run_reproduces_it(
    grader, catalog, slug, condition, smallest, outcome
):
    problem = catalog.get(slug)
    source = spoiled(problem, condition, outcome)
    result = grader.submit(problem, "python", source)
    assert result.failure.args == smallest
    again = grader.run(problem, "python", source, [smallest])
    assert again.verdict == result.verdict
    assert again.failure == replace(result.failure, shrunk_from=None, diagnosis=None)


def test_a_smaller_input_that_fails_only_after_others_is_not_shown(grader, catalog):
    problem = catalog.get("minimum-knight-moves")
    condition = "y <= -211 or (next(calls) and (x, y) == (0, -150))"
    source = "calls = itertools.count()\n" + spoiled(problem, condition)
    failure = grader.submit(problem, "python", source).failure
    assert grader.run(problem, "python", source, [failure.args]).verdict == "wrong_answer"


def test_a_hang_on_a_smaller_input_ends_with_the_budget(grader, catalog):
    problem = catalog.get("minimum-knight-moves")
    source = "import time\n" + spoiled(problem, "x or time.sleep(60)")
    result = judged_within(
        replace(UNHURRIED, most_shrinking=0.1), grader, problem, "python", source
    )
    assert (result.verdict, result.failure.args) == ("wrong_answer", [2, 1])


def test_lists_and_strings_shrink_within_the_constraints(grader, tmp_path):
    folder = tmp_path / "counting"
    folder.mkdir()
    (folder / "problem.toml").write_text("""
        title = "Counting"
        difficulty = "easy"
        topics = ["Arrays"]
        pattern = "Counting"
        target_minutes = 1
        limits = { case_seconds = 2, total_seconds = 4 }
        [signature]
        method = "count"
        returns = "int"
        parameters = [
            { name = "grid", type = "int[][]", range = [1, 99], lengths = [[1, 9], [1, 9]] },
            { name = "word", type = "string", lengths = [[1, 9]] },
        ]
        relations = ["all(len(row) == len(grid) for row in grid)"]
        [[examples]]
        args = [[[5, 8, 2], [7, 93, 1], [4, 4, 6]], "bazaar"]
        expected = 3
        explanation = "Three rows."
    """)
    (folder / "reference.py").write_text("def solve(grid, word):\n    return len(grid)\n")
    (folder / "cases.py").write_text("def cases(rng):\n    return []\n")
    source = (
        "class Solution:\n    def count(self, grid, word):\n"
        "        return len(grid) + (max(map(max, grid)) > 40 and 'z' in word)\n"
    )
    failure = grader.submit(load_problem(folder), "python", source).failure
    assert failure.args == [[[41]], "z"]
    assert failure.shrunk_from[1] == "bazaar"


def test_a_value_can_shrink_to_the_mark_for_nothing(catalog):
    problem = catalog.get("snakes-and-ladders")
    board = [[-1, 2], [-1, 3]]
    ways = problem.signature.inputs.ways()
    candidates = [args for way in ways for args in simpler(problem, [board], way)]
    assert [[[-1, -1], [-1, 3]]] in candidates


@pytest.mark.parametrize(
    ("changes", "smallest"),
    [
        ({"reference.py": "def solve(a, b):\n    return a + b + 0 // (a or b)\n"}, [0, 1]),
        ({"checker.py": "def accepts(args, expected, got):\n    return 0 // args[0]\n"}, [2, 1]),
        ({"sizes.py": "raise KeyError"}, [2, 1]),
    ],
)
def test_a_fault_of_the_problem_while_shrinking_leaves_the_verdict(
    grader, tmp_path, changes, smallest
):
    few = {"cases.py": "def cases(rng):\n    return []"}
    problem = load_problem(tiny_problem.write_problem(tmp_path, few | changes))
    result = grader.submit(problem, "python", tiny_problem.solution("99"))
    assert result.verdict == "wrong_answer"
    assert sorted(result.failure.args) == sorted(smallest)
