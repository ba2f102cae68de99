"""Recording a run, and the variables of a crash, in the real sandbox."""

from textwrap import dedent, indent

import pytest

from judge.dispatch import kinds
from judge.grading import Progress, Verdict
from judge.grading.tracing import trace
from judge.languages import traces
from judge.languages.snapshots import written
from tests.support.shapes import SHAPES, write_shapes

SPY = """
class Meta(type):
    def __hash__(cls): print("called"); return 1
    def __eq__(cls, other): print("called"); return False
class Spy(metaclass=Meta):
    def __init__(self): self.kept = 7
    def _spy(self, *args): print("called"); return 1
    __repr__ = __str__ = __len__ = __bool__ = __iter__ = __getattr__ = __eq__ = __index__ = _spy
    val = __class__ = __dict__ = property(_spy)
class Row(list):
    __iter__ = __len__ = __getitem__ = __repr__ = Spy._spy
class Table(dict):
    __iter__ = __len__ = items = keys = values = __repr__ = Spy._spy
"""


def twice(body, after=""):
    """The body starts on line 3."""
    body = indent(dedent(body).strip(), " " * 8)
    return f"class Solution:\n    def twice(self, n):\n{body}\n{after}"


@pytest.fixture
def record(grader, doubling):
    return lambda source, on=doubling: trace(grader, on, "python", source, [3], Progress())


def states(recorded):
    """The outermost call's variables as text, at each moment."""
    objects, variables = {}, {}
    for step in recorded.steps:
        for moment in step, *step.get("returns", ()):
            objects.update(moment.get("objects", {}))
            variables.update({n: s for depth, n, s in moment.get("variables", ()) if not depth})
            yield {n: written(s, objects) for n, s in variables.items() if s is not None}


def test_there_is_a_step_for_each_line_run_with_only_what_changed(record):
    body = """
        seen = [[0], [0]]
        for i in range(2):
            seen[i][0] = 2.0
        print("é")
        return 2 * n
    """
    recorded = record(twice(body))
    assert (recorded.verdict, recorded.truncated, recorded.stdout) == ("accepted", False, "é\n")
    assert [step["line"] for step in recorded.steps] == [3, 4, 5, 4, 5, 4, 6, 7]
    assert [state.get("seen") for state in states(recorded)][:6:2] == [
        *(None, "[[0], [0]]", "[[2.0], [0]]")
    ]
    assert len(recorded.steps[3]["objects"]) == 1
    assert recorded.steps[-1]["printed"] == 3
    assert recorded.steps[-1]["returns"][0]["leaves"]["text"] == "6"
    adapter = kinds.TRACE.answer
    assert adapter.validate_python(adapter.dump_python(recorded)) == recorded


def test_a_change_shows_at_once_whatever_line_made_it(record):
    body = """
        a = defaultdict(int)
        if a[1]:
            pass
        if n: a[2] = 2
        for a[3] in range(1):
            pass
        if a.pop(1):
            pass
        return 2 * n
    """
    sizes = [state["a"].count(":") for state in list(states(record(twice(body))))[1:]]
    assert sizes == [0, 1, 2, 3, 3, 3, 2, 2]


def test_calls_have_their_arguments_and_results(record):
    body = """
        total = 0
        @cache
        def add(k):
            nonlocal total
            total += 2
            return 1 // k + add(k - 1)
        try:
            add(2)
        except ZeroDivisionError:
            return total
    """
    recorded = record(twice(body))
    entered = [step["enters"]["text"] for step in recorded.steps if "enters" in step]
    left = [each["leaves"] for step in recorded.steps for each in step.get("returns", ())]
    assert entered == ["twice(3)", "add(2)", "add(1)", "add(0)"]
    assert [each["result"] for each in left] == [None, None, None, "6"]
    assert list(dict.fromkeys(state.get("total") for state in states(recorded))) == [
        *(None, "0", "2", "4", "6")
    ]


def test_every_kind_of_container_is_seen_to_change(record):
    body = """
        a, b, c, d = deque([1]), {"x": 1}, set(), OrderedDict(p=1, q=2)
        e, f, g = Slotted(), list(range(300)), SortedList([2])
        for _ in range(200): junk = [[]]
        a.rotate(); a.append(2); b["y"] = b.pop("x"); c.add((1, "z")); d.move_to_end("p")
        e.kept = e; f[0] = 9; g.add(1); COUNTS[0] += 1
        return 2 * n
    """
    after = "COUNTS = [0]\nclass Slotted:\n    __slots__ = ('kept',)"
    *_, last = states(record(twice(body, after)))
    assert [last[name] for name in (*"abcdeg", "COUNTS")] == [
        *(
            "[1, 2]",
            '{"y": 1}',
            '{(1, "z")}',
            '{"q": 2, "p": 1}',
            "Slotted(kept=…)",
            "[1, 2]",
            "[1]",
        )
    ]
    assert last["f"].startswith("[9, 1, 2")


@pytest.mark.parametrize("ending", ["return 2 * n", "return [][n]"])
def test_none_of_the_learners_methods_is_called(record, ending):
    body = f"a, b, c = Spy(), Row([1]), Table(k=2)\nd = [a]\nd[0] = Spy()\n{ending}"
    recorded = record(twice(body, SPY))
    assert recorded.stdout == ""
    *_, last = states(recorded)
    assert (last["b"], last["c"], recorded.truncated) == ("[1]", '{"k": 2}', False)
    assert recorded.failure is None or recorded.failure.variables["b"] == "[1]"


def test_a_long_run_is_cut_and_still_gets_its_verdict(record):
    recorded = record(twice("for i in range(50_000):\n    n += 0\nreturn 2 * n"))
    assert (recorded.verdict, recorded.truncated) == ("accepted", True)
    assert len(recorded.steps) == traces.MOST_STEPS
    assert "5,000 steps" in recorded.note
    recorded = record(twice("for i in range(900):\n    a = [f'{i:99}'] * 200\nreturn 2 * n"))
    assert (recorded.verdict, "2 MiB" in recorded.note) == ("accepted", True)


def test_an_endless_loop_keeps_its_steps(record, hurried, monkeypatch):
    monkeypatch.setattr(traces, "MOST_SECONDS", 0.5)
    recorded = record(twice("while n:\n    n += 1"), hurried)
    assert (recorded.verdict, len(recorded.steps)) == (Verdict.TIME_LIMIT, traces.MOST_STEPS)


@pytest.mark.parametrize(
    "line",
    [
        b"nonsense",
        b'[{"line": 1}]',
        b'[{"line": 99, "enters": {"name": "f", "parameters": []}}]',
        b'[{"line": 1, "enters": {"name": "\\ud800", "parameters": []}}]',
        b'[{"line": 1, "enters": {"name": "f", "parameters": []}, "variables": [[4, "a", "1"]]}]',
        b'[{"line": 1, "enters": {"name": "f", "parameters": []}, "objects": {"1": []}}]',
        b"[" * 5000,
    ],
    ids=range(7),
)
def test_a_forged_line_ends_the_recording(line):
    recording = traces.Recording(10)
    recording.add(line)
    assert (recording.steps, recording.cut) == ([], "garbled")


def test_recording_changes_no_verdict_on_any_shape_of_call(grader, tmp_path):
    catalog = write_shapes(tmp_path)
    for slug, shape in SHAPES.items():
        problem = catalog.get(slug)
        args = problem.examples[0].args
        recorded = trace(grader, problem, "python", shape.right, args, Progress())
        assert (slug, recorded.verdict, recorded.truncated) == (slug, "accepted", False)
        entered = {step["enters"]["name"] for step in recorded.steps if "enters" in step}
        assert entered >= {"round-trip": {"f", "g"}, "class": {"add", "has"}}.get(slug, {"f"})


@pytest.mark.parametrize(
    ("body", "first"),
    [
        ("a = [5, 6]\nreturn a[0] + a[n - 1]", {"n - 1": "2", "len(a)": "2"}),
        ("g = [[1], []]\nr = 1\ng[r][0] = 1", {"index": "0", "len(g[r])": "0"}),
        ("s = 'ab'\nreturn list(s[i] for i in range(n))", {"i": "2", "len(s)": "2"}),
        ("d = {}\nreturn d[n, 1]", {"(n, 1)": "(3, 1)"}),
        ("p = ListNode(4)\nreturn p.next.val", {"p.next": "None", "n": "3", "p": "ListNode(4)"}),
        ("big = [0] * 10**6\nraise ValueError", {"n": "3", "big": "[" + "0, " * 20 + "…]"}),
    ],
)
def test_a_crash_shows_its_variables(grader, doubling, body, first):
    failure = grader.run(doubling, "python", twice(body), [[3]]).failure
    assert list(failure.variables.items())[: len(first)] == list(first.items())
    assert "self" not in failure.variables


def test_an_index_is_never_taken_from_outside_its_comprehension(grader, doubling):
    source = twice("s, i = 'ab', 0\nreturn [s[i + 0] for i in range(n)]")
    variables = grader.run(doubling, "python", source, [[3]]).failure.variables
    assert (variables.get("i + 0", "2"), variables["len(s)"]) == ("2", "2")
