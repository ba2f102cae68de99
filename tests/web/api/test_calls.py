import html
import re
from datetime import datetime, timedelta
from itertools import product

import pytest

from judge import paths
from judge.catalog import prose
from judge.languages import LANGUAGES, starter_code
from judge.web import create_app
from tests.support.every_route import PATTERN

SLUG = "minimum-knight-moves"
PROBLEM = f"/problems/{SLUG}"


def code(body):
    source = f"import time\nclass Solution:\n    def minKnightMoves(self, x, y):\n        {body}\n"
    return {"language": "python", "source": source}


WRONG = code("print(x); return 1")
SLOW = code("time.sleep(30)")


@pytest.fixture
def right():
    source = (paths.PROBLEMS / SLUG / "solutions/accepted/formula.py").read_text("utf-8")
    return {"language": "python", "source": source}


def study(api):
    return api("GET", PROBLEM).json["study"]


def test_a_new_learner_sees_problems_and_a_ready_judge(idle_api, idle_client):
    rows = {row["slug"]: row for row in idle_api("GET", "/problems").json["problems"]}
    assert rows[SLUG]["status"] == "new"
    assert "minKnightMoves" in idle_api("GET", PROBLEM).json["starter"]["python"]
    assert idle_api("GET", "/progress").json == {"problems": list(rows.values()), "due": []}
    assert idle_client.get("/healthz").json["ready"] is True


def test_a_run_takes_arrays_and_text_and_is_no_attempt(idle_api):
    run = idle_api("POST", f"{PROBLEM}/runs", WRONG | {"cases": [[2, 1], "x = 5, y = 5"]}).json
    assert [(c["args"], c["expected"], c["got"], c["stdout"]) for c in run["cases"]] == [
        ([2, 1], 1, 1, "2\n"),
        ([5, 5], 4, 1, "5\n"),
    ]
    assert run["verdict"] == "wrong_answer"
    examples = [example["args"] for example in idle_api("GET", PROBLEM).json["examples"]]
    run = idle_api("POST", f"{PROBLEM}/runs", WRONG).json
    assert [case["args"] for case in run["cases"]] == examples
    assert study(idle_api)["attempts"] == 0


def test_from_a_wrong_answer_to_a_recall_check(api, right):
    wrong = api("POST", f"{PROBLEM}/submissions?wait=1e9", WRONG).json
    assert (wrong["verdict"], wrong["failure"]["got"]) == ("wrong_answer", 1)
    assert datetime.fromisoformat(wrong["created"]).utcoffset() == timedelta(0)

    made = api("POST", f"{PROBLEM}/submissions", right)
    assert made.status_code == 201
    accepted = api("GET", made.location.removeprefix("/api/v1") + "?wait=60").json
    assert (accepted["verdict"], accepted["passed"]) == ("accepted", accepted["total"])
    assert (study(api)["attempts"], study(api)["mastery"]) == (2, 1)

    first = api("GET", f"{PROBLEM}/submissions?limit=1").json
    second = api("GET", f"{PROBLEM}/submissions?limit=1&before={first['next']}").json
    assert first["submissions"] + second["submissions"] == [accepted, wrong]
    assert second["next"] is None

    editorial = api("GET", f"{PROBLEM}/editorial").json
    assert study(api)["editorial"] == "unlocked"
    assert api("POST", f"{PROBLEM}/editorial").json == editorial
    assert study(api)["editorial"] == "read"

    assert api("POST", f"{PROBLEM}/recall").json["recall_open"] is True
    assert api("GET", f"{PROBLEM}/editorial").status_code == 403
    assert api("GET", f"/submissions/{accepted['id']}").json.get("source") != right["source"]
    assert api("DELETE", f"{PROBLEM}/recall").json["recall_open"] is False


def test_a_retry_with_the_same_key_counts_once(api):
    def send(body):
        return api("POST", f"{PROBLEM}/submissions?wait=60", body, headers={"Idempotency-Key": "k"})

    assert send(WRONG).json == send(WRONG).json
    assert send(code("return 2")).status_code == 409
    assert study(api)["attempts"] == 1


def test_a_cancelled_submission_is_no_attempt(api):
    slow = api("POST", f"{PROBLEM}/submissions?wait=0.01", SLOW).json
    assert slow["verdict"] is None
    cancelled = api("DELETE", f"/submissions/{slow['id']}").json
    assert (cancelled["status"], cancelled["cancelled"]) == ("done", True)
    assert study(api)["attempts"] == 0


def test_a_full_queue_says_when_to_come_back(open_school):
    client = create_app(open_school(workers=1, queue_limit=1)).test_client()
    answers = [client.post(f"/api/v1{PROBLEM}/submissions", json=SLOW) for _ in range(3)]
    assert (answers[0].status_code, answers[-1].status_code) == (201, 429)
    assert int(answers[-1].headers["Retry-After"]) >= 1


def test_hints_open_in_order_and_stay_open(api):
    assert api("PUT", f"{PROBLEM}/hints/2").status_code == 409
    hint = api("PUT", f"{PROBLEM}/hints/1").json
    assert api("PUT", f"{PROBLEM}/hints/1").json == hint
    assert api("GET", PROBLEM).json["hints"]["revealed"] == [hint["text"]]


def test_mark_solved_unlocks_the_editorial_until_undone(api):
    assert api("PUT", f"{PROBLEM}/solved").json["self_reported"] is True
    assert api("GET", f"{PROBLEM}/editorial").status_code == 200
    assert api("DELETE", f"{PROBLEM}/solved").json["solved"] is False
    assert api("POST", f"{PROBLEM}/editorial").status_code == 403


def test_a_stale_draft_is_answered_with_the_stored_one(api):
    path = f"{PROBLEM}/drafts/python"
    assert api("GET", path).json == {"source": None, "revision": 0}
    saved = api("PUT", path, {"source": "one ♞", "revision": 0}).json
    stale = api("PUT", path, {"source": "two", "revision": 0})
    assert stale.status_code == 409
    assert stale.json["current"] == saved == api("GET", path).json


def test_own_cases_are_kept_as_typed(api):
    cases = {"cases": ["x = 1, y = 1", "half typ"]}
    assert api("PUT", f"{PROBLEM}/cases", cases).json == cases | {"revision": 1}
    assert api("GET", f"{PROBLEM}/cases").json == cases | {"revision": 1}


def test_stale_cases_are_refused_only_if_they_name_a_revision(api):
    path = f"{PROBLEM}/cases"
    assert api("GET", path).json == {"cases": [], "revision": 0}
    saved = api("PUT", path, {"cases": ["1 1"], "revision": 0}).json
    assert api("PUT", path, {"cases": ["1 1"], "revision": 0}).json == saved
    stale = api("PUT", path, {"cases": ["2 2"], "revision": 0})
    assert (stale.status_code, stale.json["current"]) == (409, saved)
    assert api("PUT", path, {"cases": ["2 2"]}).json == {"cases": ["2 2"], "revision": 2}


def phrases(text):
    """Every run of ten words, whether `text` is HTML, JSON or plain."""
    plain = html.unescape(re.sub(r"</?[a-z][^>]*>|\\n", " ", text))
    words = re.findall("[a-z]+", plain.lower())
    return {tuple(words[start : start + 10]) for start in range(len(words) - 9)}


def test_no_route_or_static_file_gives_away_what_is_closed(app, client, school, api):
    problem = school.catalog.get(SLUG)
    hints = [phrases(prose.render_markdown(hint)) for hint in prose.hints(problem)]
    secret = phrases(prose.editorial(problem).html).union(*hints)
    secret -= phrases(prose.statement_html(problem))
    secret -= phrases(" ".join(starter_code(problem.signature).values()))

    values = {"slug": SLUG, "language": "python"}
    urls = [
        re.sub(r"<(?:\w+:)?(\w+)>", lambda name: values.get(name[1], "1"), rule.rule)
        for rule in app.url_map.iter_rules()
    ]
    files = [file for file in paths.STATIC.rglob("*") if file.is_file()]
    urls += [f"/static/{file.relative_to(paths.STATIC).as_posix()}" for file in files]
    urls += [f"/static/{up}problems/{SLUG}/hints.md" for up in ("", "../", "%2e%2e/", "..%5c")]

    def leaked():
        bodies = (client.get(url, buffered=True).data.decode(errors="replace") for url in urls)
        return {phrase for body in bodies for phrase in phrases(body) & secret}

    before = study(api)
    assert leaked() == set()
    assert study(api) == before
    api("PUT", f"{PROBLEM}/hints/1")
    assert set() < leaked() <= hints[0]


def every_answer(app, submission_ids):
    """Each GET route's body by its URL, with every way to fill it in from these submissions."""
    choices = {"slug": [SLUG], "language": list(LANGUAGES), "pattern": [PATTERN]}
    answers = {}
    for rule in app.url_map.iter_rules():
        if "GET" not in rule.methods or rule.endpoint == "static":
            continue
        names = sorted(rule.arguments)
        # Only ids are guessed: a route with another kind of blank must be added to `choices`.
        assert all(name in choices or name.endswith("id") for name in names), rule
        for values in product(*(choices.get(name, submission_ids) for name in names)):
            path = rule.build(dict(zip(names, values, strict=True)))[1]
            queries = ("", "?q=secret&format=csv", f"?before={submission_ids[-1]}")
            for url in (path + query for query in queries):
                response = app.test_client().get(url, buffered=True)
                assert response.status_code < 500, url
                answers[url] = html.unescape(response.data.decode(errors="replace"))
    return answers


def test_no_route_gives_away_what_a_recall_check_hides(app, school, api, right):
    problem = school.catalog.get(SLUG)
    mistake = (problem.folder / "solutions/wrong_answer/counts_squares.py").read_text("utf-8")

    def submit(source):
        body = {"language": "python", "source": source}
        return api("POST", f"{PROBLEM}/submissions?wait=60", body).json

    # What anyone is given before doing a thing. Its includes are in the editorial's code too.
    standalone = app.test_client().get(f"/api/v1{PROBLEM}/files/cpp").text
    wrong = submit(mistake + "# secret_attempt\n")
    accepted = submit(right["source"] + "# secret_solution\n")
    api("PUT", f"{PROBLEM}/drafts/python", {"source": "secret_draft", "revision": 0})
    api("PUT", f"{PROBLEM}/notes", {"source": "secret_note and hidden_words", "revision": 0})
    api("PUT", f"{PROBLEM}/hints/1")
    api("POST", f"{PROBLEM}/editorial")
    # An earlier check leaves a summary with a diff, and a draft of its own.
    api("POST", f"{PROBLEM}/recall")
    api("PUT", f"{PROBLEM}/drafts/python", {"source": "secret_recalled", "revision": 0})
    api("DELETE", f"{PROBLEM}/recall")

    elsewhere = [other for other in school.catalog.problems() if other is not problem]
    words = {"secret_attempt", "secret_solution", "secret_draft", "secret_recalled", "hidden_words"}
    # Its other topics are shown anyway, for the problems that share them.
    (own_topic,) = set(problem.topics).difference(*(other.topics for other in elsewhere))
    words.add(own_topic)
    words.add(wrong["failure"]["diagnosis"][:30])
    public = phrases(prose.statement_html(problem)) | phrases(standalone)
    public |= phrases(" ".join(starter_code(problem.signature).values()))
    texts = {
        "the editorial": phrases(prose.editorial(problem).html) - public,
        "a hint": phrases(prose.render_markdown(prose.hints(problem)[0])) - public,
    }

    def leaked(ids):
        found = {}
        for url, body in every_answer(app, ids).items():
            said = phrases(body)
            for name in [word for word in words if word in body]:
                found.setdefault(name, []).append(url)
            # Its pattern is named anyway, for the problems that share it, but must not list it.
            if "/patterns" in url and SLUG in body:
                found.setdefault("the pattern", []).append(url)
            for name in [name for name, text in texts.items() if text & said]:
                found.setdefault(name, []).append(url)
        return found

    ids = [wrong["id"], accepted["id"]]
    assert set(leaked(ids)) >= words | set(texts) | {"the pattern"}
    api("POST", f"{PROBLEM}/recall")
    # The same mistake, with none of the code that it shares with the editorial.
    during = submit(f"exec(bytes.fromhex({mistake.encode().hex()!r}))")
    assert during["verdict"] == "wrong_answer"
    stressed = api("POST", f"{PROBLEM}/stress", {"language": "python", "source": mistake}).json
    assert during["failure"]["diagnosis"] is stressed["failure"]["diagnosis"] is None
    assert leaked([*ids, during["id"]]) == {}
