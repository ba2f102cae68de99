"""Compiling is the slow part, so one source shows many things."""

import pytest

from judge.catalog import suite_of
from judge.grading import Verdict
from judge.grading.judging import KEEPS_STATE
from judge.grading.stress import Budget, stress
from judge.languages.java.program import JavaProgram

FAULTS = """class Solution {
    static List<long[]> kept = new ArrayList<>();
    int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
    int first(int[] numbers) { return numbers[0]; }
    public int twice(int n) throws Exception {
        switch (n) {
            case 1: return Stream.of(1).map(k -> first(new int[0])).findAny().get();
            case 2: return down(-1);
            case 3: return new int[1_000_000_000].length;
            case 4: for (int i = 0; i < 20_000; i++) kept.add(new long[4000]); return 0;
            case 5: return new Scanner(System.in).nextInt();
            case 6: System.exit(0);
            case 7: return Broken.value;
            case 8: return down(1_000_000) / 62_500;
            case 9: for (int i = 0; i < 100_000; i++) System.out.println("é" + i); return 18;
            case 10: return new byte[60 << 20].length / (3 << 20);
            case 11: for (int i = 0; i < 60; i++) kept = List.of(new long[1 << 20]); return 22;
            case 12: System.out.print(1); for (long i = 0; i < 1L << 36; i++) n += n * n + 1;
        }
        return n;
    }
}
class Broken { static int value = Integer.parseInt("x"); }
"""
KNIGHT = """class Solution {
    static int calls;
    public int minKnightMoves(int x, int y) {
        %s
        int far = Math.max(Math.abs(x), Math.abs(y)), sum = Math.abs(x) + Math.abs(y);
        if (sum == 1) return 3;
        if (sum == 4 && far == 2) return 4;
        int steps = Math.max((far + 1) / 2, (sum + 2) / 3);
        return steps + (steps + sum) %% 2;
    }
}
"""


@pytest.fixture(scope="module")
def moves(catalog):
    return catalog.get("minimum-knight-moves")


@pytest.mark.parametrize(
    ("n", "verdict", "says", "lines"),
    [
        (1, "runtime_error", "ArrayIndexOutOfBoundsException: Index 0 out of bounds", [4, 7]),
        (2, "runtime_error", "StackOverflowError: the recursion went too deep", [3]),
        (3, "memory_limit", "OutOfMemoryError", [9]),
        (4, "memory_limit", "OutOfMemoryError", [10]),
        (5, "runtime_error", "reads standard input", [11]),
        (6, "runtime_error", "called System.exit()", [12]),
        (7, "runtime_error", 'NumberFormatException: For input string: "x"', [23]),
    ],
)
def test_a_fault_is_named_with_the_learners_lines_only(grader, small, n, verdict, says, lines):
    result = grader.run(small, "java", FAULTS, [[n]])
    assert (result.verdict, result.failure.line) == (verdict, lines[0]), result.failure
    assert says in result.failure.message
    quoted = [line for line in result.failure.message.split("\n") if line.startswith("  ")]
    source = FAULTS.split("\n")
    assert quoted[: len(lines)] == [f"  line {k}: {source[k - 1].strip()}" for k in lines]
    assert "knightschool" not in result.failure.message


def test_deep_recursion_much_printing_a_full_heap_and_garbage_are_all_fine(grader, small):
    result = grader.run(small, "java", FAULTS, [[8], [9], [10], [11]])
    assert result.verdict is Verdict.ACCEPTED, result.failure
    assert result.cases[1].stdout.startswith("é0\né1\n")
    assert "[output cut" in result.cases[1].stdout


def test_what_was_printed_before_a_hang_is_shown(grader, hurried):
    result = grader.run(hurried, "java", FAULTS, [[12]])
    assert (result.verdict, result.failure.stdout) == (Verdict.TIME_LIMIT, "1")


def test_a_known_mistake_is_diagnosed(grader, moves):
    result = grader.submit(moves, "java", (KNIGHT % "").replace(" + (steps + sum) % 2", ""))
    assert result.verdict is Verdict.WRONG_ANSWER
    assert sum(map(abs, result.failure.args)) == 2
    assert "colour" in result.failure.diagnosis
    # Java itself holds more than this before it has loaded anything.
    assert result.peak_kb < 20_000


def test_shrinking_and_the_stress_test_both_find_the_smallest_failure(grader, moves):
    source = KNIGHT % "if (x > 11 && y > 17) return 0;"
    failure = grader.submit(moves, "java", source).failure
    assert failure.args == [12, 18]
    assert failure.shrunk_from
    result = stress(grader, moves, "java", source, budget=Budget(usual=60, small=60, every=60))
    assert (result.verdict, result.failure.args) == (Verdict.WRONG_ANSWER, [12, 18])


def test_statics_are_fresh_for_each_case_in_few_processes(grader, moves, monkeypatch):
    runners, original = [], JavaProgram.__init__

    def counting(self, greeting, memory_mb, overhead_mb, runner, finished):
        def counted():
            runners.append(runner())
            return runners[-1]

        original(self, greeting, memory_mb, overhead_mb, counted, finished)

    monkeypatch.setattr(JavaProgram, "__init__", counting)
    result = grader.submit(moves, "java", KNIGHT % "if (calls++ > 0) return -1;")
    assert (result.verdict, result.notes) == (Verdict.ACCEPTED, (KEEPS_STATE,)), result.failure
    assert result.passed == len(suite_of(moves)) > 10 * len(runners)
