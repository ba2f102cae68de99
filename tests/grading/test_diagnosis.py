"""The programs here are written unlike the samples, so only their answers can match."""

import json
import textwrap
from dataclasses import replace

import pytest

from judge.catalog import load_problem
from judge.grading import Cancelled, Failure, Progress, Verdict, diagnosis
from tests.support.budgets import UNHURRIED
from tests.support.tiny_problem import solution, write_problem

OPEN, BOARD = "minimum-knight-moves", "knight-shortest-path"
PARAMETERS = {OPEN: "x, y", BOARD: "sx, sy, x, y"}
JUMPS = "[(i, j) for i in (-2, -1, 1, 2) for j in (2, 1, -1, -2) if abs(i) != abs(j)]"
FOLD = "x, y = abs(x), abs(y)"
INSIDE = "1 <= p <= 1000 and 1 <= q <= 1000"

RINGS = """
ring, done, count = {{(sx, sy)}}, set(), {first}
while ring:
    if (x, y) in ring and {notices}:
        return count
    done |= ring if {notices} else set()
    ring = {{(i + u, j + v) for i, j in ring for u, v in {jumps}}} - done
    ring = {{(p, q) for p, q in ring if {allowed}}}
    count += {step}
"""
DIJKSTRA = """
cost, heap = {{(sx, sy): {first}}}, [(0, (sx, sy))]
while heap:
    _, here = heapq.heappop(heap)
    count = cost[here]
    if here == (x, y) and {notices}:
        return count
    for u, v in {jumps}:
        p, q = here[0] + u, here[1] + v
        if ({allowed}) and count + {step} < cost.get((p, q), 9999):
            cost[p, q] = count + {step}
            heapq.heappush(heap, (cost[p, q] + {estimate}, (p, q)))
return -1
"""
FORMULA = """
a, b = sorted([abs(x - sx), abs(y - sy)])
if (a, b) in {special}:
    return {special}[a, b]
if a == b == 1 and ({detour}):
    return 4
n = 0
while 2 * n < b or 3 * n < a + b or ({colour}):
    n += 1
return n
"""
TABLE = """
steps = [[-1] * 1002 for _ in range(1002)]
steps[sx][sy], todo = 0, [(sx, sy)]
for i, j in todo:
    if (i, j) == (x, y):
        return steps[i][j]
    for p, q in [(i + u, j + v) for u, v in {jumps}]:
        if ({allowed}) and steps[p][q] < 0:
            steps[p][q] = steps[i][j] + 1
            todo.append((p, q))
"""
CORNER = "{sx, sy} <= {1, 1000} or {x, y} <= {1, 1000}"
NEAR = "max(abs(p - sx), abs(q - sy)) <= abs(x - sx) + abs(y - sy) + 4"


def program(slug, style, before="", **changes):
    """A solution that is right but for `before` and `changes`."""
    parts = {
        "first": 0,
        "step": 1,
        "notices": True,
        "estimate": 0,
        "jumps": JUMPS,
        "allowed": INSIDE if slug == BOARD else NEAR,
        "special": {(0, 1): 3, (2, 2): 4},
        "detour": CORNER if slug == BOARD else False,
        "colour": "(n + a + b) % 2",
    }
    start = "sx = sy = 0" if slug == OPEN else ""
    body = textwrap.indent(f"{start}\n{before}{style.format(**parts | changes)}", " " * 8)
    head = f"import heapq\nclass Solution:\n    def minKnightMoves(self, {PARAMETERS[slug]}):"
    return f"{head}\n{body}"


def without(*moves):
    return f"[jump for jump in {JUMPS} if jump not in {moves}]"


def searches(slug, words, before="", **changes):
    return [(slug, words, program(slug, s, before, **changes)) for s in (RINGS, DIJKSTRA)]


def one(slug, words, style, before="", **changes):
    return [(slug, words, program(slug, style, before, **changes))]


SAME_MISTAKES = [
    *searches(OPEN, "first quadrant, or", FOLD, allowed="min(p, q) > -1"),
    *searches(OPEN, "past the target", FOLD, allowed="0 <= p <= x and 0 <= q <= y"),
    *searches(OPEN, "lies elsewhere", allowed=f"min(p, q) > -3 and {NEAR}"),
    *searches(OPEN, "already stands", notices="count"),
    *searches(OPEN, "one too many", first=1),
    *searches(OPEN, "seven of its eight", jumps=without((1, -2)), allowed=True),
    *one(OPEN, "seven of its eight", RINGS, jumps=without((2, 1)), allowed=True),
    *one(OPEN, "wrong colour", FORMULA, colour=False),
    *one(OPEN, "pattern of far squares", FORMULA, special={(0, 1): 3}),
    *one(OPEN, "pattern of far squares", FORMULA, special={}),
    *searches(BOARD, "all four corners", allowed=True),
    *one(BOARD, "all four corners", FORMULA, detour=False),
    *one(BOARD, "all four corners", TABLE, allowed="0 <= p < 1002 and 0 <= q < 1002"),
    *searches(BOARD, "row 0", allowed="p in range(1001) and q in range(1001)"),
    *searches(BOARD, "row 1001", allowed="p > 0 < q"),
    *searches(BOARD, "three of", allowed="p > 0 and 0 < q < 1001"),
    *searches(BOARD, "rectangle", allowed="(p - sx) * (p - x) <= 0 >= (q - sy) * (q - y)"),
    *searches(BOARD, "starts in a", "x, y, sx, sy = abs(x - sx) + 1, abs(y - sy) + 1, 1, 1"),
    *searches(BOARD, "already stands", notices="count", allowed=f"{INSIDE} and {NEAR}"),
    *searches(BOARD, "one too many", first=1),
    *searches(BOARD, "seven of its eight", jumps=without((-1, 2))),
    *one(BOARD, "estimate can exceed", DIJKSTRA, estimate="abs(p - x) + abs(q - y)"),
    *one(BOARD, "outweighs", DIJKSTRA, estimate="(p - x) ** 2 + (q - y) ** 2"),
    *one(BOARD, "into a corner", FORMULA, detour="{sx, sy} <= {1, 1000}"),
    *one(BOARD, "Two squares along", FORMULA, special={(0, 1): 3}),
]
UNRELATED = [
    bug
    for slug in (OPEN, BOARD)
    for bug in (
        *[
            one(slug, "", FORMULA, before)[0]
            for before in (
                "return None",
                "return 0",
                "return -1",
                "return 4",
                "return '2'",
                "return abs(x - sx) + abs(y - sy)",
                "return 1 // 0",
                "raise SystemExit",
                "y = sy",
                "if (x - sx, y - sy) == (1, 1): return 4",
                "if (x, y) == (sx, sy): return 1",
                "if abs(x - sx) > 20: return 10",
            )
        ],
        *one(slug, "", FORMULA, special={(0, 1): 3, (2, 2): 6}),
        *one(slug, "", RINGS, step=2),
        *one(slug, "", RINGS, first=-1),
        *one(slug, "", RINGS, jumps=f"{JUMPS} + [(2, 2)]"),
        *one(slug, "", RINGS, jumps="[(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]"),
    )
]
DOUBLE = [
    *searches(OPEN, "", FOLD, allowed="min(p, q) > -1", first=1),
    *searches(OPEN, "", FOLD, allowed=f"min(p, q) > -1 and {NEAR}", notices="count"),
    *one(OPEN, "", RINGS, allowed=f"min(p, q) > -1 and {NEAR}"),
    *one(OPEN, "", RINGS, jumps=without((1, -2), (2, 1))),
    *one(OPEN, "", FORMULA, colour=False, special={}),
    *searches(BOARD, "", allowed=True, first=1),
    *searches(BOARD, "", allowed=True, jumps=without((-1, 2))),
    *one(BOARD, "", RINGS, allowed="p > 0 < q", notices="count"),
    *one(BOARD, "", DIJKSTRA, allowed=True, estimate="abs(p - x) + abs(q - y)"),
    *one(BOARD, "", FORMULA, detour=False, special={}),
]


@pytest.fixture
def grader(unhurried_grader):
    return unhurried_grader


def each(programs):
    ids = [f"{slug}-{number}-{words}" for number, (slug, words, _) in enumerate(programs)]
    return pytest.mark.parametrize(("slug", "words", "source"), programs, ids=ids)


@each(SAME_MISTAKES)
def test_a_known_mistake_is_named_however_it_is_written(grader, catalog, slug, words, source):
    failure = grader.submit(catalog.get(slug), "python", source).failure
    assert words in (failure.diagnosis or ""), failure


@each(UNRELATED + DOUBLE)
def test_other_bugs_get_no_diagnosis(grader, catalog, slug, words, source):
    result = grader.submit(catalog.get(slug), "python", source)
    assert result.verdict in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    assert result.failure.args is not None
    assert result.failure.diagnosis is None


MISTAKES = """\
probes = [[2, 1], [3, 3]]
[[mistakes]]
sample = "minus"
says = "It subtracts."
fails_on = [0, 1]
"""


def tiny(tmp_path, changes=None):
    return load_problem(write_problem(tmp_path, {"mistakes.toml": MISTAKES} | (changes or {})))


def diagnosed(grader, problem, expression, args, got, progress=None, **budgets):
    def work(trial):
        trial = replace(trial, budgets=replace(UNHURRIED, **budgets))
        return grader.diagnosed(trial, Failure("", args, sum(args), got)).diagnosis

    return grader.attempt(problem, "python", solution(expression), progress, work)


def test_the_failing_input_must_match_too(tmp_path, grader):
    problem, expression = tiny(tmp_path), "99 if a == 7 else -b + a"
    assert diagnosed(grader, problem, expression, [6, 1], 5) == "It subtracts."
    assert diagnosed(grader, problem, expression, [7, 1], 99) is None


def test_a_failure_that_is_not_repeated_gets_none(tmp_path, grader):
    assert diagnosed(grader, tiny(tmp_path), "a - b", [6, 1], 99) is None


def test_two_mistakes_that_both_match_get_none(tmp_path, grader):
    twin = '[[mistakes]]\nsample = "twin"\nsays = "It negates."\nfails_on = [0, 1]\n'
    changes = {
        "mistakes.toml": MISTAKES + twin,
        "solutions/wrong_answer/twin.py": solution("a + -b"),
    }
    assert diagnosed(grader, tiny(tmp_path, changes), "a - b", [2, 1], 1) is None


def test_a_sample_is_run_on_the_probes_only_once(tmp_path, grader, monkeypatch):
    problem, marks, run = tiny(tmp_path), diagnosis.marks, []
    assert diagnosed(grader, problem, "-b + a", [2, 1], 1) == "It subtracts."
    monkeypatch.setattr(
        diagnosis, "marks", lambda t, *rest: run.append(t.source) or marks(t, *rest)
    )
    assert diagnosed(grader, problem, "-b + a", [2, 1], 1) == "It subtracts."
    assert run == [solution("-b + a")]


def test_slow_code_is_given_up_on(tmp_path, grader):
    problem, slow = tiny(tmp_path), "__import__('time').sleep(0.1) or a - b"
    assert diagnosed(grader, problem, slow, [2, 1], 1) == "It subtracts."
    assert diagnosed(grader, problem, slow, [2, 1], 1, probing_solution=0.03) is None


def test_a_sample_that_ran_out_of_time_is_asked_again(tmp_path, grader):
    problem = tiny(tmp_path)
    for seconds, said in ((0, None), (30, "It subtracts.")):
        assert diagnosed(grader, problem, "a - b", [2, 1], 1, probing_specimens=seconds) == said


def test_cancelling_is_not_swallowed(tmp_path, grader):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        diagnosed(grader, tiny(tmp_path), "a - b", [2, 1], 1, progress)


@pytest.mark.parametrize(
    "changes",
    [
        {"mistakes.toml": None},
        {"mistakes.toml": "probes = ["},
        {"solutions/wrong_answer/minus.py": None},
        {"solutions/wrong_answer/minus.py": "def ("},
    ],
    ids=json.dumps,
)
def test_the_verdict_stands_whatever_is_wrong_with_the_mistakes(tmp_path, grader, changes):
    result = grader.submit(tiny(tmp_path, changes), "python", solution("a - b"))
    assert (result.verdict, result.failure.diagnosis) == (Verdict.WRONG_ANSWER, None)
