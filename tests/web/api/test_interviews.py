"""Mock interviews, through the API, on a clock that moves only when a test moves it."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from judge.catalog import prose
from judge.practice import history
from judge.practice.interviews import sitting
from judge.practice.interviews.picking import pick
from judge.practice.school import School
from judge.settings import Settings
from judge.store import new_id
from judge.study import Event, EventKind, Rating, replay
from judge.web import create_app
from tests.support.accounts import make_account
from tests.support.clock import Clock
from tests.support.every_route import API, PATTERN, WRONG, Call, calls, study
from tests.support.workspace import FIRST, SECOND, solution

START = datetime(2026, 3, 2, 12, tzinfo=UTC)
THIRD = "word-ladder"
RIGHT = {"language": "python", "source": solution()}
COST = {"time": "O(1)", "space": "<b>O(1)</b>"}
MISTAKE = WRONG | {
    "source": "class Solution:\n    def minKnightMoves(self, x, y):\n"
    + "        return Right().minKnightMoves(x, y) + 1\n"
    + solution().replace("class Solution", "class Right")
}


@pytest.fixture
def clock():
    return Clock(START)


@pytest.fixture
def reopen(tmp_path, clock, catalog, monkeypatch):
    monkeypatch.setattr("judge.practice.school.Catalog", lambda folders: catalog)
    return lambda name, **more: School.open(
        Settings(tmp_path / name, timezone="UTC", **more), clock
    )


@pytest.fixture
def school(reopen):
    with reopen("data") as school:
        yield school


def begin(school, *slugs, learner="local"):
    with school.write(learner) as db:
        problems = [school.problem(slug) for slug in slugs]
        return f"/interviews/{sitting.begin(school, db, learner, problems, 45)}"


def submit(api, code):
    return api("POST", f"/problems/{FIRST}/submissions?wait=100", code).json


def study_of(api, slug):
    return api("GET", f"/problems/{slug}").json["study"]


def test_an_interview_from_its_start_to_its_debrief(api, client, school, clock):
    here = begin(school, FIRST, SECOND, THIRD)
    assert "in progress, with 45 min left" in client.get("/").text
    api("POST", f"{here}/problems/{FIRST}/visits")
    assert api("PUT", f"{here}/problems/{FIRST}/cost", COST).status_code == 409
    clock.advance(minutes=5)
    assert submit(api, MISTAKE)["failure"]["diagnosis"] is None
    clock.advance(minutes=1)
    api("PUT", f"/problems/{FIRST}/hints/1")
    clock.advance(minutes=4)
    submit(api, RIGHT)
    assert api("GET", here).json["progress"][0]["needs_cost"]
    assert not api("PUT", f"{here}/problems/{FIRST}/cost", COST).json["progress"][0]["needs_cost"]
    submit(api, RIGHT)
    assert api("GET", here).json["progress"][0]["needs_cost"]
    assert api("GET", f"/problems/{FIRST}/editorial").status_code == 403
    api("POST", f"{here}/problems/{THIRD}/visits")
    clock.advance(minutes=1)
    api("POST", f"{here}/problems/{SECOND}/visits")
    api("PUT", f"/problems/{SECOND}/drafts/python", {"source": "# half", "revision": 0})
    assert api("GET", here).json["debrief"] is None

    # Any route finds it over, and the rounds end when it did.
    clock.advance(days=3)
    failed = study_of(api, SECOND)
    assert (failed["visible"]["session"], failed["editorial"]) == (None, "unlocked")
    assert (failed["solved"], failed["recall_chance"]) == (False, 0)
    assert failed["due"].startswith("2026-03-03")
    assert api("GET", f"/problems/{SECOND}/drafts/python").json["source"] == "# half"
    assert study_of(api, THIRD) == study_of(api, "knight-far-away")
    assert [
        each["round"] for each in api("GET", f"/problems/{THIRD}/timeline").json["entries"]
    ] == [
        None,
        None,
    ]

    over = api("GET", here).json
    assert over["ended"] == over["ends"] and api("DELETE", here).json == over
    first, second, third = over["debrief"]["problems"]
    assert [each["seconds"] for each in (first, second, third)] == [600, 34 * 60, 60]
    assert (first["round"]["rating"], second["round"]["rating"]) == ("hard", "again")
    assert (first["hints"], first["attempts"][0]["second"]) == ([360], 300)
    assert first["attempts"][0]["cause"] and first["approaches"][-1]["time"] == "O(1)"
    assert (third["reached"], third["pattern"], third["approaches"]) == (False, None, [])
    assert {SECOND, THIRD} <= {each["problem"] for each in over["debrief"]["practise_next"]}
    assert api("PUT", f"{here}/problems/{FIRST}/cost", COST | {"time": "O(n)"}).status_code == 409
    page = client.get(here).text
    assert "&lt;b&gt;O(1)" in page and "Likely cause: " in page and "The time ran out" in page
    assert "1 of 3 solved" in client.get("/interviews").text

    api("POST", f"/problems/{FIRST}/recall")
    hidden = api("GET", here).json["debrief"]["problems"][0]
    assert (hidden["attempts"], hidden["approaches"], hidden["pattern"]) == ([], [], None)


def test_starting_keeps_to_the_filters_and_refuses_what_cannot_be(api):
    api("PUT", f"/problems/{THIRD}/solved")
    api("POST", f"/problems/{THIRD}/recall")
    for bad in {"problems": 0}, {"minutes": 241}, {"plan": "none"}, {"difficulty": "hard"}:
        assert api("POST", "/interviews", {"problems": 2, "minutes": 45} | bad).status_code == 422
    wish = {"problems": 1, "minutes": 30, "difficulty": "hard"}
    made = api("POST", "/interviews", wish).json
    assert (made["problems"], made["seconds_left"]) == (["knight-far-away"], 1800)
    assert api("POST", "/interviews", wish).status_code == 409
    for verb, part in ("PUT", "solved"), ("POST", "recall"), ("DELETE", "recall"):
        assert api(verb, f"/problems/knight-far-away/{part}").status_code == 409
    stale = {"source": "From an old tab", "revision": 0}
    path = "/problems/knight-far-away/drafts/python"
    assert (
        api.app.test_client()
        .put(API + path, json=stale, headers={"Draft-Slot": "draft"})
        .status_code
        == 412
    )
    api("DELETE", f"/interviews/{made['id']}")
    assert study_of(api, THIRD)["recall_open"]
    assert [each["id"] for each in api("GET", "/interviews").json["interviews"]] == [made["id"]]


def test_unseen_and_fading_problems_of_different_patterns_come_first(catalog):
    def solved(days_ago):
        return replay([Event(new_id(), START - timedelta(days_ago), EventKind.ACCEPTED)])

    records, problems = {FIRST: solved(60), THIRD: solved(1)}, catalog.problems()
    picks = [pick(problems, records, 3, 120, START, Random(seed)) for seed in range(30)]
    assert all(len({each.pattern for each in chosen}) == 3 for chosen in picks)
    assert {each.slug for chosen in picks for each in chosen} == {p.slug for p in problems} - {
        THIRD
    }


def test_a_verdict_that_arrives_after_the_end_counts_from_when_it_was_sent(api, school, clock):
    here = begin(school, FIRST)
    api("PUT", f"/problems/{FIRST}/hints/1")
    clock.advance(minutes=45)
    assert api("GET", here).json["debrief"]["problems"][0]["round"]["rating"] == "again"
    with school.write("local") as db:
        late = Event(new_id(), clock.now - timedelta(seconds=1), EventKind.ACCEPTED)
        assert history.append(db, "local", FIRST, late).review.rating is Rating.HARD
    submit(api, RIGHT)
    part = api("GET", here).json["debrief"]["problems"][0]
    assert (part["round"]["rating"], part["attempts"]) == ("hard", [])


def test_a_solved_problem_is_a_recall_round_and_the_record_carries_it(api, school, clock, reopen):
    submit(api, RIGHT)
    clock.advance(days=20)
    here = begin(school, FIRST)
    submit(api, RIGHT)
    api("PUT", f"{here}/problems/{FIRST}/cost", COST)
    over = api("DELETE", here).json
    rated = over["debrief"]["problems"][0]["round"]
    assert (rated["recall"], rated["rating"], rated["mastery_after"] > 1) == (True, "easy", True)
    record = api("GET", "/record").json
    with reopen("other") as other:
        client = create_app(other).test_client()
        refused = client.post(f"{API}/record", json=record | {"interviews": []})
        assert "belongs to no interview" in refused.json["detail"]
        assert "1 mock interview" in client.post(f"{API}/record", json=record).json["summary"]
        assert "Nothing new" in client.post(f"{API}/record", json=record).json["summary"]
        assert client.get(API + here).json == over


def test_the_clock_survives_a_restart(reopen, clock):
    with reopen("data") as school:
        here = begin(school, FIRST)
    clock.advance(minutes=40)
    with reopen("data") as school:
        assert create_app(school).test_client().get(API + here).json["seconds_left"] == 300
    clock.advance(minutes=5)
    with reopen("data") as school, school.read() as db:
        assert history.load(db, "local", FIRST).posed is None


def test_follow_up_questions_are_read_from_the_editorial(catalog, tmp_path):
    text = "## Follow-up questions\n### Is `n` small?\nYes.\n### Why?\nSo.\n## Traps\n### No"
    (tmp_path / "editorial.md").write_text(text)
    found = prose.follow_ups(replace(catalog.get(FIRST), folder=tmp_path, approaches=()))
    assert [(each.question_html, each.answer_html) for each in found] == [
        ("Is <code>n</code> small?", "<p>Yes.</p>"),
        ("Why?", "<p>So.</p>"),
    ]


def test_no_route_gives_away_what_an_interview_hides(reopen, clock, catalog):
    """Every problem is in it, so that no answer has any other reason to hold these words."""
    with reopen("data", accounts=True) as school:
        app, person = create_app(school), make_account(school, "Ada", True)
        client = person.client(app)
        ids = study(school, client, person, "canary")
        client.delete(f"{API}/problems/{SECOND}/recall")
        blamed = client.post(f"{API}/problems/{FIRST}/submissions?wait=100", json=MISTAKE).json
        secrets = [
            *(f"canary-{kind}" for kind in ("code", "output", "draft", "snapshot", "note")),
            *("canary-recall-draft", "Symmetry", "Breadth-first search", "Two knights"),
            *("It is tempting to steer", "Memoised recursion"),
            re.match(r"[\w ]+", blamed["failure"]["diagnosis"])[0],
            f'"pattern":"{catalog.get(FIRST).pattern}"',
        ]
        every = [Call("GET", f"{API}/problems/{FIRST}/notes"), *calls(ids, lambda _: 0)]
        reads = [call for call in every if call.method == "GET"]

        def walk(steps):
            answers = {}
            for call in steps:
                with client.open(call.path, method=call.method, json=call.body) as answer:
                    answers[call.method, call.path] = answer.status_code, answer.text
            return answers

        def leaks(answers):
            return {(s, *at) for at, (_, text) in answers.items() for s in secrets if s in text}

        assert {secret for secret, *_ in leaks(walk(reads))} == set(secrets)

        # A stored interview holds fewer problems than the catalog has.
        others = [each.slug for each in catalog.problems() if each.slug not in (FIRST, SECOND)]
        clock.advance(days=1)
        begin(school, FIRST, SECOND, learner=person.learner)
        begin(school, *others, learner=person.learner)
        mistake = Call("POST", f"{API}/problems/{FIRST}/submissions?wait=100", MISTAKE)
        # Those from the tokens on are about the account, and sign it out.
        last = next(at for at, c in enumerate(every) if c.method == "POST" and "tokens" in c.path)
        answers = walk([mistake, *every[:last], *reads])
        assert leaks(answers) == set()
        assert [at for at, (status, _) in answers.items() if status >= 500] == []
        for path in "stress", "traces", "traces/picture":
            assert answers["POST", f"{API}/problems/{FIRST}/{path}"][0] == 403
        for path in f"/patterns/{PATTERN}", f"{API}/patterns/{PATTERN}", f"{API}/record":
            assert answers["GET", path][0] == 403
        assert answers["POST", f"{API}/submissions/{ids.accepted}/comparison"][0] == 403
        assert (
            client.get(f"{API}/problems?q=symmetry").json
            == client.get(f"{API}/problems?q=zzz").json
        )
