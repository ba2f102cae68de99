"""The stress test, in the real sandbox."""

from dataclasses import replace

import pytest

from judge.catalog import suite_of
from judge.grading import Cancelled, Progress, Verdict
from judge.grading.judging import KEEPS_STATE
from judge.grading.stress import Budget, stress
from tests.support import knight, solutions
from tests.support.solutions import solution

# Leaves the smallest inputs at the first look, and climbs the ladder however long that takes.
BRIEF = Budget(usual=0, small=0, every=0, ladder=120)


@pytest.fixture(scope="module")
def moves(catalog):
    return catalog.get(knight.SLUG)


def right_but(line):
    return (
        f"{knight.RIGHT}\nright = Solution().minKnightMoves\n"
        "class Solution:\n    def minKnightMoves(self, x, y):\n"
        f"        {line}\n        return right(x, y)\n"
    )


def test_a_formula_is_right_on_every_input(grader, moves):
    progress = Progress()
    result = stress(grader, moves, "python", knight.RIGHT, progress)
    assert (result.verdict, result.failure) == (Verdict.ACCEPTED, None)
    assert (result.checked, result.exhaustive, result.largest_size) == (180_601, True, 300)
    assert progress.total == 180_601


def test_one_wrong_answer_among_all_is_found_and_reproduces(grader, moves):
    source = right_but("if (x, y) == (-41, 77): print('here'); return 0")
    result = stress(grader, moves, "python", source)
    assert (result.verdict, result.exhaustive) == (Verdict.WRONG_ANSWER, False)
    assert (result.failure.args, result.failure.stdout) == ([-41, 77], "here\n")
    assert result.checked == list(moves.sizes.every_input()).index([-41, 77])
    assert grader.run(moves, "python", source, [[-41, 77]]).verdict is Verdict.WRONG_ANSWER


def test_slow_code_meets_the_largest_size(grader, moves):
    source = right_but("import time; time.sleep(0.005)")
    result = stress(grader, moves, "python", source, budget=BRIEF)
    assert (result.failure, result.exhaustive, result.largest_size) == (None, False, 300)
    assert len(suite_of(moves)) <= result.checked < len(suite_of(moves)) + 30


def test_slow_code_that_fails_only_on_the_largest_answers_does_not_pass(grader, moves):
    source = right_but("if right(x, y) > 150: return 150")
    result = stress(grader, moves, "python", source, budget=replace(BRIEF, small_cpu=-1, small=-1))
    assert (result.verdict, result.failure.got) == (Verdict.WRONG_ANSWER, 150)


def test_a_failure_on_a_large_input_is_shrunk(grader, moves):
    source = right_but("assert abs(x) + abs(y) < 161")
    result = stress(grader, moves, "python", source, budget=replace(BRIEF, small_cpu=-1, small=-1))
    assert result.verdict is Verdict.RUNTIME_ERROR
    assert moves.sizes.of(result.failure.args) == 161
    assert moves.sizes.of(result.failure.shrunk_from) > 161


def test_inputs_that_cannot_be_listed_are_never_called_all(grader, catalog):
    problem = catalog.get("knight-shortest-path")
    source = (problem.folder / "solutions/accepted/formula.py").read_text("utf-8")
    result = stress(grader, problem, "python", source, budget=BRIEF)
    assert (result.failure, result.exhaustive, result.valid_inputs) == (None, False, None)
    assert result.largest_size == problem.sizes.largest


def test_without_sizes_each_case_of_the_suite_is_counted_once(grader, doubling):
    result = stress(grader, doubling, "python", solutions.RIGHT)
    assert (result.checked, result.exhaustive, result.largest_size) == (5, False, None)


@pytest.mark.parametrize(("wrong_at", "args"), [(0, None), (4, [4])])
def test_keeping_state_is_no_failure_and_hides_none(grader, doubling, wrong_at, args):
    source = solution(f"seen.append(n)\nreturn 2 * sum(seen) + (n == {wrong_at})", "seen = []")
    result = stress(grader, doubling, "python", source)
    assert (result.failure and result.failure.args, result.notes) == (args, (KEEPS_STATE,))


@pytest.mark.parametrize(
    ("body", "verdict", "args"),
    [
        ("return (", Verdict.COMPILE_ERROR, None),
        ("return 2 * n + 0 // (n - 3)", Verdict.RUNTIME_ERROR, [3]),
        ("if n == 3: __import__('os')._exit(1)\nreturn 2 * n", Verdict.RUNTIME_ERROR, [3]),
        ("for _ in range(10**9 * (n == 3)): pass\nreturn 2 * n", Verdict.TIME_LIMIT, [3]),
    ],
)
def test_each_way_to_fail_is_named(grader, hurried, body, verdict, args):
    result = stress(grader, hurried, "python", solution(body))
    assert (result.verdict, result.failure.args) == (verdict, args)
    assert result.checked == (2 if args else 0)


def test_it_can_be_cancelled(grader, moves):
    with pytest.raises(Cancelled):
        stress(grader, moves, "python", knight.RIGHT, Progress(cancelled=True))
