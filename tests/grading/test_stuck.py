"""Time and memory limits say where the code was."""

import shutil
from dataclasses import replace

import pytest

from judge.catalog import Catalog
from judge.catalog.mistakes import read_mistakes
from judge.grading import Progress, stuck
from judge.grading.explain import Outcome
from judge.grading.judging import judge_submission, run_cases
from judge.grading.results import Verdict
from judge.languages.python.stateless import keeps_no_state
from tests.support.sandboxes import PORTABLE
from tests.support.solutions import solution


@pytest.fixture
def judge(grader, doubling):
    def submit(source, language="python", seconds=0.5, memory_mb=512, progress=None):
        def work(prepared):
            limits = replace(
                prepared.limits, step_seconds=seconds, total_seconds=20, memory_mb=memory_mb
            )
            cases = [doubling.case([n]) for n in range(1, 6)]
            return judge_submission(replace(prepared, limits=limits), cases)

        return grader.attempt(doubling, language, source, progress, work)

    return submit


def test_a_loop_that_repeats_is_ended_early_and_calls_nothing_of_the_learners(judge):
    spy = """
        class Spy:
            def __repr__(self): raise SystemExit
            def __eq__(self, other): raise SystemExit
            def __len__(self): raise SystemExit
            def step(self, x): return x
        """
    body = """
        steps, spy = [[0] * 300 for _ in range(300)], Spy()
        queue, low = deque([(1, 2)]), 0
        while queue and low < n:
            x, y = queue[0]
            for dx in (1, 2):
                steps[x + dx][y] = spy.step(max(x, y))
        """
    result = judge(solution(body, spy), seconds=8)
    failure = result.failure
    assert (result.verdict, failure.line, failure.args) == ("time_limit", 10, [1])
    assert "queue, low and n never change" in failure.message
    assert result.cpu_ms < 4000


def test_a_walk_round_a_cycle_of_nodes_is_ended_early(judge):
    body = """
        node = ListNode(1, ListNode(2, ListNode(3)))
        node.next.next.next = node
        while node is not None:
            node = node.next
        """
    message = judge(solution(body), seconds=8).failure.message
    assert "the same state every 3 turns" in message and "never change" not in message


# Each loop looks the same at a glance on every turn, and ends only after the limit, if at all.
HIDDEN_STATE = {
    "iterator": "ticks = iter(range(10**12))\nwhile next(ticks) >= 0:\n    pass",
    "clock": "import time\nwhile time.time() > 0:\n    pass",
    "random": "while random.random() < 2:\n    pass",
    "item": "box = [[0]]\nwhile box:\n    box[0][0] += 1",
    "attribute": "self.k = 0\nwhile self:\n    self.k += 1",
    "closure": "k = 0\ndef up():\n    nonlocal k\n    k += 1\nwhile not up():\n    pass",
    "global": "def up():\n    global e\n    e += 1\nwhile not up():\n    pass",
    "default": "def up(box=[0]):\n    box[0] += 1\nwhile not up():\n    pass",
    "outer for": "for _ in repeat(0):\n    k = 0\n    while k < 2:\n        k += 1",
    "caller": "def two(k):\n    while k < 2:\n        k += 1\nfor _ in repeat(0):\n    two(0)",
}


@pytest.mark.parametrize("name", HIDDEN_STATE)
def test_hidden_state_is_not_taken_for_a_repeat(judge, name):
    failure = judge(solution(HIDDEN_STATE[name]), seconds=0.42).failure
    assert "used more than 0.42 s" in failure.message
    assert failure.line >= 3


def test_a_right_solution_that_fills_a_table_first_is_accepted(judge, burn):
    fill = burn(0.45).replace("\n", "\n    ")
    body = f"if not TABLE:\n    {fill}TABLE.extend(range(0, 12, 2))\nreturn TABLE[n]"
    assert judge(solution(body, "import time\nTABLE = []"), seconds=8).verdict == "accepted"


def test_a_time_limit_names_the_line_the_growth_and_the_cases_before(judge):
    body = """
        self.found = []
        while n == 4:
            self.found.append(sum(range(200)))
        return 2 * n
        """
    progress = Progress()
    failure = judge(solution(body), seconds=0.9, progress=progress).failure
    assert failure.line == 5 and "line 5: self.found.append" in failure.message
    assert "self.found grew to at least" in failure.message
    assert "It was right on" in failure.message
    assert progress.slow


def test_one_huge_allocation_is_given_its_line(judge):
    source = solution("n += 0\ntext = str(n) * 300_000_000\nreturn 2 * n")
    result = judge(source, seconds=5, memory_mb=200)
    assert (result.verdict, result.failure.line) == ("memory_limit", 4)


def test_a_search_that_visits_squares_again_is_diagnosed(grader, catalog, tmp_path):
    folder = shutil.copytree(catalog.get("knight-shortest-path").folder, tmp_path / "revisits")
    (folder / "mistakes.toml").write_text(REVISITS)
    problem = Catalog([tmp_path]).get("revisits")
    (mistake,) = read_mistakes(problem).programs
    piles_up = mistake.source.replace("queue.append((a, b))", "queue.append((a, b, len(queue)))")
    distinct = piles_up.replace("x, y = queue.popleft()", "x, y, _ = (*queue.popleft(), 0)[:3]")

    def work(prepared):
        limits = replace(prepared.limits, step_seconds=0.8)
        return run_cases(replace(prepared, limits=limits), [[500, 500, 540, 540]]).failure

    failures = [
        grader.attempt(problem, "python", s, None, work) for s in (mistake.source, distinct)
    ]
    assert all("queue grew" in failure.message for failure in failures)
    assert [failure.diagnosis for failure in failures] == ["Squares again.", None]


REVISITS = """
[[mistakes]]
name = "no_visited_set"
of = "bfs"
old = " and steps[a][b] < 0"
new = ""
verdict = "memory_limit"
shows = "duplicates"
says = "Squares again."
"""
JAVA = """class Solution {
    public int twice(int n) {
        long x = n;
        while (n == 2) x = x * 31 + Long.toString(x).length();
        return 2 * n;
    }
}"""
CPP = """class Solution {
public:
    int twice(int n) {
        deque<long> queue; volatile unsigned x = 1;
        while (n == 2) %s;
        return 2 * n;
    }
};"""


@pytest.mark.skipif(PORTABLE, reason="only Python runs in the portable sandbox")
@pytest.mark.parametrize(
    ("language", "source", "verdict", "line"),
    [
        ("java", JAVA, "time_limit", 4),
        ("cpp", CPP % "x = x * 31", "time_limit", 5),
        ("cpp", CPP % "queue.push_back(n)", "memory_limit", 5),
    ],
    ids=["java", "cpp time", "cpp memory"],
)
def test_compiled_languages_give_the_line(judge, language, source, verdict, line):
    seconds = 0.8 if verdict == "time_limit" else 5
    result = judge(source, language, seconds, memory_mb=200)
    assert (result.verdict, result.passed, result.failure.line) == (verdict, 1, line)


def test_sightings_that_make_no_sense_are_left_out(doubling):
    asides = [
        b"~",
        b'~{"lines":[0,-1,99]}',
        b'~{"addresses":["-e"]}',
        b'~{"sizes":{"<b>":5}}',
        b'~{"endless":{"line":99,"turns":1,"unchanged":[]}}',
    ]
    outcome = Outcome(Verdict.TIME_LIMIT, None, "Too slow.")
    assert stuck.located(outcome, asides, doubling, None, "one line") == outcome


@pytest.mark.parametrize(
    ("before", "body", "stateless"),
    [
        ("N = 10**9 + 7", "self.seen = set()", True),
        ("M = [(1, 2)]\nM += [(-a, b) for a, b in M]", "for move in M: pass", True),
        ("M = [(1, 2)]", "M.append(n)", False),
        ("M = [[1]]", "for row in M: row.append(n)", False),
        ("seen = set()", "pass", False),
        ("k = 0", "global k", False),
        ("def f(memo={}): pass", "pass", False),
        ("@cache\ndef f(n): pass", "pass", False),
        ("class A:\n    seen = []", "pass", False),
        ("", "Solution.k = n", False),
    ],
)
def test_only_plainly_stateless_code_is_spared_the_second_wait(before, body, stateless):
    assert keeps_no_state(solution(body, before)) is stateless
