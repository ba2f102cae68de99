import os
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from judge.grading import Cancelled, Progress
from tests.support.solutions import RIGHT, solution


@pytest.fixture
def judge(grader, doubling):
    return lambda source, problem=doubling: grader.submit(problem, "python", source)


def test_a_right_solution_is_accepted_and_measured(judge):
    result = judge(solution("table = [n] * 12_000_000\nreturn 2 * table[-1]"))
    assert (result.verdict, result.passed, result.total) == ("accepted", 5, 5)
    assert result.cpu_ms > 1 and result.peak_kb > 30_000


def test_a_failure_shows_only_its_own_case(judge):
    result = judge(solution("print('case', n)\nreturn 2 * n + (n == 3)"))
    failure = result.failure
    assert (result.verdict, result.passed) == ("wrong_answer", 2)
    assert (failure.args, failure.expected, failure.got, failure.stdout) == ([3], 6, 7, "case 3\n")


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ("n == 1 or 2 * n", "the boolean True"),
        ("str(2 * n)", 'the string "2"'),
        ("2.0 * n", "the float 2.0"),
        ("None", "None"),
        ("[2 * n]", "the list [2]"),
        ("inf", "inf (float)"),
        ("{2}", "{2} (set)"),
        ("{'a': 2}", '{"a":2}'),
        ("10**5000", "too long to show"),
        ("type('Any', (), {'__eq__': lambda *_: True})()", "(Any)"),
    ],
)
def test_types_are_strict(judge, value, says):
    result = judge(solution(f"return {value}"))
    assert (result.verdict, result.passed) == ("wrong_answer", 0)
    assert says in result.failure.message and "an integer" in result.failure.message


KEEPS_STATE = {
    "class attribute": "class Solution:\n    seen = []\n    def twice(self, n):\n"
    "        self.seen.append(n)\n        return 2 * sum(self.seen)\n",
    "global": solution("global total\ntotal += n\nreturn 2 * total", "total = 0"),
    "default argument": RIGHT.replace("n):", "n, seen={}):").replace(
        "2 * n", "seen.setdefault(0, 2 * n)"
    ),
    "crash": solution("once.pop()\nreturn 2 * n", "once = [1]"),
    "hang": solution(
        "for _ in range(10**9 * len(seen)):\n    pass\nseen.add(n)\nreturn 2 * n", "seen = set()"
    ),
}


@pytest.mark.parametrize("source", KEEPS_STATE.values(), ids=KEEPS_STATE)
def test_state_kept_between_cases_is_accepted_with_a_note(judge, hurried, source):
    result = judge(source, hurried)
    assert (result.verdict, result.passed) == ("accepted", 5)
    assert "keeps state between calls" in result.notes[0]


def test_kept_state_does_not_hide_a_real_failure_and_run_reproduces_it(grader, judge, doubling):
    source = solution("global total\ntotal += n\nreturn 2 * total + (n == 4)", "total = 0")
    result = judge(source)
    assert (result.verdict, result.passed, result.failure.got) == ("wrong_answer", 3, 9)
    assert grader.run(doubling, "python", source, [[1], [4]]).failure == result.failure


def test_each_case_gets_a_new_solution_object(judge):
    source = solution("self.total = getattr(self, 'total', 0) + n\nreturn 2 * self.total")
    assert (judge(source).verdict, judge(source).notes) == ("accepted", ())


def test_chance_is_the_same_on_run_as_on_submit(grader, judge, doubling):
    source = solution("return random.randrange(10**9) + hash('a') % 10**9")
    assert grader.run(doubling, "python", source, [[1]]).failure == judge(source).failure


def test_the_verdict_says_which_time_limit_was_hit(grader, judge, hurried, burn):
    limit = grader.limits(hurried).step_seconds
    one = judge(solution(burn(f"{limit * 3} * (n == 2)") + "return 2 * n", "import time"), hurried)
    assert (one.verdict, one.failure.args) == ("time_limit", [2])
    assert "on one case" in one.failure.message
    total = judge(solution(burn(limit * 0.6) + "return 2 * n", "import time"), hurried)
    assert (total.verdict, total.failure.args) == ("time_limit", None)
    assert "in total" in total.failure.message


def test_run_shows_every_case_beside_the_reference(grader, doubling):
    source = solution("return 4 // (n - 7) if n == 7 else 4")
    result = grader.run(doubling, "python", source, [[2], [50], [7]])
    assert result.verdict == "wrong_answer"
    assert [(case.expected, case.got, case.verdict) for case in result.cases] == [
        (4, 4, "accepted"),
        (100, 4, "wrong_answer"),
        (14, None, "runtime_error"),
    ]


def test_progress_is_visible_and_judging_can_be_cancelled(grader, doubling):
    progress = Progress()

    def cancel_at_the_third_case():
        for _ in range(2000):
            if progress.passed == 2:
                return progress.cancel()
            threading.Event().wait(0.005)
        return None

    watcher = threading.Thread(target=cancel_at_the_third_case)
    watcher.start()
    source = solution("time.sleep(20 * (n == 3))\nreturn 2 * n", "import time")
    with pytest.raises(Cancelled):
        grader.submit(doubling, "python", source, progress)
    watcher.join()
    assert (progress.passed, progress.total) == (2, 5)


def test_waiting_for_a_core_counts_toward_no_limit(grader, judge, hurried, burn):
    limit = grader.limits(hurried).step_seconds
    source = solution(burn(f"{limit * 0.6} * (n == 1)") + "return 2 * n", "import time")
    spin = "import time\nwhile time.process_time() < 5:\n    pass"
    with ExitStack() as stack:
        for _ in range(3 * os.cpu_count()):
            rival = subprocess.Popen([sys.executable, "-S", "-c", spin])
            stack.enter_context(rival)
            stack.callback(rival.kill)
        assert judge(source, hurried).verdict == "accepted"
