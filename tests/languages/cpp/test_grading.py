"""Shrinking, diagnosis, the stress test and confirm-alone, on C++."""

from judge.grading import Verdict
from judge.grading.judging import KEEPS_STATE
from judge.grading.stress import stress
from tests.support import knight
from tests.support.budgets import UNHURRIED, judged_within


def formula(catalog, first_line):
    moves = catalog.get(knight.SLUG)
    return (
        moves,
        f"""class Solution {{ public: int minKnightMoves(int x, int y) {{
        int a = max(abs(x), abs(y)), b = min(abs(x), abs(y));
        {first_line}
        if (a == 1 && b == 0) return 3;
        int moves = max((a + 1) / 2, (a + b + 2) / 3);
        return moves + (moves + a + b) % 2;
    }} }};""",
    )


def test_a_known_mistake_is_diagnosed(catalog, submit):
    moves, source = formula(catalog, "")
    failure = submit(source, moves).failure
    assert [abs(n) for n in failure.args] == [2, 2]
    assert failure.diagnosis


def test_a_failure_is_shrunk(catalog, grader, runtime):
    moves, source = formula(catalog, "if (a == 2 && b == 2) return 4; assert(a < 117);")
    failure = judged_within(UNHURRIED, grader, moves, "cpp", source).failure
    assert (sorted(map(abs, failure.args)), failure.line) == ([0, 117], 3)
    assert failure.shrunk_from


def test_stress_finds_the_one_wrong_answer(catalog, grader, runtime):
    moves, source = formula(catalog, "if ((a == 2 && b == 2) || (x == -41 && y == 77)) return 4;")
    result = stress(grader, moves, "cpp", source)
    assert (result.verdict, result.failure.args) == (Verdict.WRONG_ANSWER, [-41, 77])


def test_static_state_is_confirmed_alone(submit):
    result = submit("struct Solution { int twice(int n) { static int s; return s += 2 * n; } };")
    assert (result.verdict, result.notes) == (Verdict.ACCEPTED, (KEEPS_STATE,))
