import random

import pytest

from judge.catalog.pictures.running import Moment, view_of
from judge.study import visibility
from tests.support.workspace import FIRST, method

HERE = f"/problems/{FIRST}"
CRASH = {"language": "python", "source": method("steps = [x, y]", "return steps[x]")}


def test_a_trace_is_no_attempt(api):
    trace = api("POST", f"{HERE}/traces", {**CRASH, "case": "x = 2, y = 1"}).json
    assert [step["line"] for step in trace["steps"]] == [3, 4]
    assert (trace["verdict"], trace["truncated"]) == ("runtime_error", False)
    assert api("GET", f"{HERE}/submissions").json["submissions"] == []


def test_a_crash_keeps_its_variables_in_the_record(api):
    variables = api("POST", f"{HERE}/submissions?wait=100", CRASH).json["failure"]["variables"]
    assert variables["len(steps)"] == "2"
    record = api("GET", "/record").json
    assert record["submissions"][0]["result"]["failure"]["variables"] == variables
    assert api("POST", "/record", record).status_code == 200


def test_an_approach_is_locked_with_the_editorial(api):
    body = {"language": "python", "approach": "formula", "case": [2, 1]}
    assert api("POST", f"{HERE}/traces", body).status_code == 403
    api("PUT", f"{HERE}/solved")
    assert api("POST", f"{HERE}/traces", body).json["verdict"] == "accepted"
    assert api("POST", f"{HERE}/traces", {**body, "approach": "../../cases"}).status_code == 422


def test_both_calls_ask_what_is_visible(idle_api, monkeypatch):
    monkeypatch.setitem(visibility._UNEARNED, "replay", "Not now.")
    moment = {"source": "", "line": 0, "now": {"variables": {}, "objects": {}}}
    for path, body in ("traces", {**CRASH, "case": [2, 1]}), ("traces/picture", moment):
        answer = idle_api("POST", f"{HERE}/{path}", body)
        assert (answer.status_code, answer.json["detail"]) == (403, "Not now.")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"language": "java"}, "Replay is for Python."),
        ({"case": [2]}, "y"),
        ({"approach": "formula"}, 'either "source" or "approach"'),
        ({"source": None}, 'either "source" or "approach"'),
    ],
)
def test_a_bad_request_names_its_cause(idle_api, change, words):
    answer = idle_api("POST", f"{HERE}/traces", {**CRASH, "case": [2, 1], **change})
    assert (answer.status_code, words in answer.json["detail"]) == (422, True)


def row(*items):
    return {
        "kind": "list",
        "type": "list",
        "size": len(items),
        "keys": [],
        "items": list(items),
        "group": 0,
    }


def test_long_pointers_on_neighbouring_cells_do_not_overlap():
    variables = {"a": 1, "left_end": "0", "right_end": "1", "unrelated": "2"}
    now = {"variables": variables, "objects": {"1": row("5", "6", "7")}}
    (figure,) = view_of(Moment("a[left_end] + a[right_end]", 0, now)).figures
    labels = [s for s in figure.data["shapes"] if (s["shape"], s["tone"]) == ("label", "pointed")]
    assert [each["text"] for each in labels] == ["left_end", "right_end"]
    assert labels[0]["y"] - labels[1]["y"] >= 12


def test_any_tangle_of_objects_can_be_drawn():
    rng, kinds = random.Random(1), set()
    names = ["val", "next", "prev", "left", "right", "neighbors", "children"]
    source = "a[i][j]; a[i]; adj[i]; heappop(h); s[i:j]; a[-1][i - 9]"

    def slots():
        pool = [*range(7), *range(7), "0", "1", "2", "None", '"ab"', '"', '"\\ud800"', ""]
        return rng.choices(pool, k=rng.randrange(6))

    def snapshot():
        objects = {}
        for number in range(6):
            kind = rng.choice(["list", "list", "tuple", "deque", "set", "str", "dict", "object"])
            keys = rng.sample(names, 3) if kind == "object" else slots()
            objects[str(number)] = row(*slots()) | {"kind": kind, "keys": keys, "group": number % 2}
        given = rng.sample(["a", "i", "j", "adj", "h", "s", "self"], 7)
        return {"variables": dict(zip(given, slots() + slots(), strict=False)), "objects": objects}

    for _ in range(1500):
        view = view_of(Moment(source, 1, snapshot(), snapshot(), [rng.randrange(7)]))
        kinds |= {figure.words.split()[0].rstrip(":") for figure in view.figures}
    assert kinds >= {"linked", "tree", "graph", "trie", "a", "adj", "h", "s"}
