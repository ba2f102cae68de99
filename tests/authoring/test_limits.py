from judge.authoring import limits
from judge.catalog import StatedLimits, load_problem

FIRST = "solutions/accepted/sorting.py"
SLOW_ONCE = """\
import time
class Solution:
    def largest(self, nums):
        end = time.process_time() + 0.1 * (nums == [3, 9, 4])
        while time.process_time() < end:
            pass
        return max(nums)
"""


def test_a_slow_language_gets_more_time_until_it_needs_none(problems, lean, monkeypatch):
    folder = lean({FIRST: SLOW_ONCE})
    with monkeypatch.context() as patch:
        patch.setattr(limits, "_ROOM", 300)
        assert "largest: python gets " in problems("limits", folder)
    problem = load_problem(folder)
    assert problem.limits_for("python").case_seconds > StatedLimits().case_seconds
    assert problem.limits_for("java") == StatedLimits()
    assert "the usual limits leave enough room" in problems("limits", folder)
    assert not (folder / "limits.toml").exists()


def test_a_wrong_solution_is_not_measured(problems, lean):
    said = problems("limits", lean({FIRST: ("[-1]", "[0]")}), exits=2)
    assert "sorting.py: is not accepted" in said


def test_limits_set_by_hand_are_left_alone(problems, lean):
    by_hand = "[limits]\ncase_seconds = 1\ntotal_seconds = 2\n\n[[examples]]"
    folder = lean({"problem.toml": ("[[examples]]", by_hand), FIRST: SLOW_ONCE})
    assert "largest: problem.toml sets its limits" in problems("limits", folder)
    assert not (folder / "limits.toml").exists()
