"""Comparing, in the real sandbox. What the times say is tested on made-up ones."""

from dataclasses import replace

import pytest

from judge.catalog import Catalog
from judge.grading import Progress
from judge.grading.compare import compare
from judge.grading.growth import Likeness
from judge.grading.timing import ladder
from judge.sandbox import Cancelled
from tests.support.tiny_problem import solution, write_problem

SIZES = """\
LABEL = "a"
SMALLEST, LARGEST = 0, 8


def size(a, b):
    return abs(a)


def of_size(rng, size):
    return size, rng.randint(-3, 3)
"""


@pytest.fixture
def problem(tmp_path):
    write_problem(tmp_path, {"sizes.py": SIZES})
    return Catalog([tmp_path]).get("add")


def sizes(curve):
    return [point.size for point in curve.points]


def test_approaches_are_timed_once_on_the_learners_sizes(grader, problem):
    early, late = Progress(), Progress()
    first = compare(grader, problem, "python", solution("b + a"), early)
    second = compare(grader, problem, "python", solution("b + a"), late)
    (plus,) = first.approaches
    assert (plus.name, plus.complexity, first.size_label) == ("plus", "O(1)", "a")
    assert sizes(plus) == sizes(first.yours) == [1, 2, 4, 8]
    assert second.approaches == first.approaches
    assert (early.passed, early.total, late.passed, late.total) == (8, 8, 4, 4)


def test_inputs_are_the_same_every_time(problem):
    assert ladder(problem, problem.sizes) == ladder(problem, problem.sizes)


def test_nothing_is_kept_from_one_call_to_the_next(grader, problem):
    only_once = "fresh = [0]\n" + solution("a + b + fresh.pop()")
    yours = compare(grader, problem, "python", only_once).yours
    assert (sizes(yours), yours.stopped) == ([1, 2, 4, 8], None)


def test_work_done_while_loading_counts(grader, problem):
    spin = "import time\nwhile time.process_time() < 0.06: pass\n"
    comparison = compare(grader, problem, "python", spin + solution("a + b"))
    assert 0 < comparison.yours.load_ms < min(each.cpu_ms for each in comparison.yours.points)
    assert comparison.growth.like == ()


@pytest.mark.parametrize(("answer", "said"), [("99", "returned 99"), ("1 // 0", "ZeroDivision")])
def test_a_failure_is_reported_and_not_timed(grader, problem, answer, said):
    yours = compare(grader, problem, "python", solution(f"a + b if a < 4 else {answer}")).yours
    assert sizes(yours) == [1, 2]
    assert "Failed at size 4" in yours.stopped
    assert said in yours.stopped


def test_a_long_call_is_cut_off(grader, problem):
    hurried = replace(problem, limits=replace(problem.limits, case_seconds=0.1))
    slow = solution("a + b if a < 4 else sum(range(10**9))")
    yours = compare(grader, hurried, "python", slow).yours
    assert [point.cut_off for point in yours.points] == [False, False, True]
    assert "Stopped after" in yours.stopped


def test_a_cancelled_comparison_keeps_no_partial_timings(grader, problem):
    with pytest.raises(Cancelled):
        compare(grader, problem, "python", solution("a + b"), Progress(cancelled=True))
    assert sizes(compare(grader, problem, "python", solution("a + b")).approaches[0])[-1] == 8


def test_a_problem_without_sizes(grader, doubling):
    assert compare(grader, doubling, "python", "").growth.finding is Likeness.CANNOT_TELL
