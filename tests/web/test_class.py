"""The Class page, its JSON and its CSV."""

import csv
import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event

from judge.practice.learning import hints, rounds
from judge.practice.reports import class_table, classroom
from judge.store import accounts
from judge.store import classroom as stored
from judge.web import create_app
from judge.web.api.openapi import describe
from tests.support.accounts import make_account, make_accounts
from tests.support.attempts import store_attempt
from tests.support.databases import on_both
from tests.support.workspace import FIRST, SECOND
from tests.web.conftest import Api

NOON = datetime(2026, 1, 5, 12, tzinfo=UTC)
SIGNS, BOUNDS = "<b>Signs</b>.", "Bounds."


@pytest.fixture
def school(open_school, database_url):
    return open_school(accounts=True, database_url=database_url, timezone="Asia/Tokyo")


@pytest.fixture
def admin(school):
    return make_account(school, "Teacher", admin=True)


@pytest.fixture
def client(app, admin):
    return admin.client(app)


def attempt(school, learner, slug, *diagnoses, accepted=False):
    for minute, diagnosis in enumerate(diagnoses):
        store_attempt(school, slug, NOON + timedelta(minutes=minute), False, diagnosis, learner)
    if accepted:
        store_attempt(school, slug, NOON + timedelta(hours=1), True, learner=learner)


@pytest.fixture
def taught(school):
    ada, ben, cleo, gone = (
        each.learner for each in make_accounts(school, ["ada", "Ben", "Cléo", "Gone"])
    )
    attempt(school, ada, FIRST, SIGNS, accepted=True)
    attempt(school, ada, SECOND, *[BOUNDS] * 4)
    attempt(school, ada, "removed", SIGNS, accepted=True)
    attempt(school, ben, FIRST, SIGNS, SIGNS)
    rounds.mark_solved(school, ben, FIRST)
    hints.reveal_hint(school, ben, SECOND, 1)
    rounds.mark_solved(school, cleo, SECOND)
    attempt(school, cleo, SECOND, accepted=True)
    # Neither is in the class: one is disabled, and the other has no account.
    for outsider in gone, "local":
        attempt(school, outsider, FIRST, SIGNS, BOUNDS, accepted=True)
    with school.write() as db:
        accounts.change(db, gone, disabled=True)


def totals(solved=0, self_reported=0, attempted=0, attempts=0, imported=0):
    return locals()


def standing(status, mastery, attempts):
    return locals()


def report(client, **query):
    return client.get("/api/v1/class", query_string=query).json


def sheet(client, **query):
    answer = client.get("/api/v1/class", query_string={"format": "csv", **query})
    return list(csv.reader(io.StringIO(answer.data.decode("utf-8-sig"))))


def mistakes(found):
    return [(m["problem"], m["diagnosis"], m["learners"], m["times"]) for m in found["mistakes"]]


@on_both
def test_the_grid_its_totals_and_the_mistakes(school, app, admin, client, taught, monkeypatch):
    found = Api(app, describe(app))("GET", "/class", headers=admin.bearer).json
    assert found["size"] == 4
    assert [(each["name"], each["totals"], each["standings"]) for each in found["learners"]] == [
        (
            "ada",
            totals(solved=1, attempted=1, attempts=6),
            {FIRST: standing("solved", 1, 2), SECOND: standing("attempted", 0, 4)},
        ),
        ("Ben", totals(self_reported=1, attempts=2), {FIRST: standing("self_reported", 0, 2)}),
        ("Cléo", totals(solved=1, attempts=1), {SECOND: standing("solved", 1, 1)}),
        ("Teacher", totals(), {}),
    ]
    assert [each["last_active"] for each in found["learners"][::3]] == [
        "2026-01-05T13:00:00Z",
        None,
    ]
    assert {p["slug"]: p["totals"] for p in found["problems"] if p["totals"] != totals()} == {
        FIRST: totals(solved=1, self_reported=1, attempts=4),
        SECOND: totals(solved=1, attempted=1, attempts=5),
    }
    assert mistakes(found) == [(FIRST, SIGNS, 2, 3), (SECOND, BOUNDS, 1, 4)]

    title = school.problem(FIRST).title
    head, ada, ben, *rest = sheet(client, title=title)
    assert head[5:] == [f"{title}: mastery", f"{title}: attempts", "Imported"]
    assert ada == ["ada", "2026-01-05 22:00", "1", "0", "2", "1", "2", "0"]
    assert ben[2:] == ["0", "1", "2", "self-reported", "2", "0"]
    assert rest[-1] == ["Teacher", "", "0", "0", "0", "", "", "0"]

    # A class too large to list in a query gives the same answers.
    two = report(client, name="a")
    monkeypatch.setattr(stored, "_MAX_LISTED", 1)
    assert report(client, name="a") == two and len(two["learners"]) == 2


def test_filters_and_pages(school, client, taught, monkeypatch):
    monkeypatch.setattr(classroom, "LEARNERS_PER_PAGE", 3)
    monkeypatch.setattr(classroom, "PROBLEMS_PER_PAGE", 1)
    whole = report(client, plan="shortest-paths")
    plan = next(
        p for p in client.get("/api/v1/plans").json["plans"] if p["slug"] == "shortest-paths"
    )
    order = [problem["slug"] for day in plan["days"] for problem in day["problems"]]
    for page, slug in enumerate(order, 1):
        found = report(client, plan="shortest-paths", problem_page=page)
        assert [problem["slug"] for problem in found["problems"]] == [slug]
        assert set(found["learners"][0]["standings"]) <= {slug}
        assert found["learners"][0]["totals"] == totals(solved=1, attempted=1, attempts=6)

    last = report(client, page=10**30, problem_page=-1)
    assert [each["name"] for each in last["learners"]] == ["Teacher"]
    assert last["learner_paging"] == {"page": 2, "pages": 2, "first": 4, "last": 4, "matched": 4}
    assert last["problem_paging"]["page"] == 1
    assert [len(row) for row in sheet(client, plan="shortest-paths")] == [6 + 2 * len(order)] * 5

    one = report(client, plan="shortest-paths", name="CLEO")
    assert [each["name"] for each in one["learners"]] == ["Cléo"]
    assert (one["problems"], one["mistakes"]) == (whole["problems"], whole["mistakes"])
    assert mistakes(report(client, title=school.problem(FIRST).title)) == [(FIRST, SIGNS, 2, 3)]

    for query, status, words in (
        ("name=%25%00", 200, "No learner matches"),
        ("title=zzz", 200, "No problem matches"),
        ("plan=zzz", 404, "no study plan called"),
        ("page=two", 400, "must be a whole number"),
        ("name=" + "x" * 201, 422, "over 200 characters"),
    ):
        answer = client.get(f"/class?{query}")
        assert answer.status_code == status and words in answer.text, query


def test_the_admins_own_recall_check_hides_that_problems_mistakes(school, admin, client, taught):
    ada = report(client)["learners"][0]["learner"]
    rounds.start_recall(school, ada, FIRST)
    assert "Signs" in client.get("/class").text

    rounds.mark_solved(school, admin.learner, FIRST)
    rounds.start_recall(school, admin.learner, FIRST)
    found, page = report(client), client.get("/class").text
    assert (mistakes(found), found["hidden"]) == ([(SECOND, BOUNDS, 1, 4)], [FIRST])
    assert "Signs" not in page and "hidden until your recall check" in page

    rounds.give_up_recall(school, admin.learner, FIRST)
    assert "Signs" in client.get("/class").text


def test_hostile_text_stays_text(school, client):
    names = ["=1+1", "\t@SUM(A1)", "\uff0b1", "-2", 'x",=1\r\n=2', "<script>alert(1)</script>"]
    for each in make_accounts(school, names):
        attempt(school, each.learner, FIRST, SIGNS + "!" * 60_000)
    assert {row[0] for row in sheet(client)[1:]} == {
        *("'=1+1", "'@SUM(A1)", "'\uff0b1", "'-2", 'x",=1 =2'),
        *(names[-1], "Teacher"),
    }
    page = client.get("/class").text
    assert "&lt;script&gt;alert" in page and "<script>alert" not in page
    assert "&lt;b&gt;Signs" in page and "!" * 500 not in page


@on_both
def test_the_queries_are_few_and_read_only_derived_tables(school, admin, taught):
    with school.read() as db:
        engine = db.engine
    school.pending.close()
    asked = []
    event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2]))

    def queries():
        asked.clear()
        classroom.report(school, admin.learner, classroom.ClassFilters())
        class_table.table(school, admin.learner, classroom.ClassFilters())
        return [sql for sql in asked if sql.startswith("SELECT")]

    before = queries()
    for each in make_accounts(school, map(str, range(10))):
        attempt(school, each.learner, "word-ladder", BOUNDS)
    assert len(queries()) == len(before)
    read = set(re.findall(r"(?:FROM|JOIN) (\w+)", " ".join(before)))
    assert read == {"accounts", "assignments", "preferences", "records", "mistakes"}


def test_it_is_for_admins_and_needs_accounts(school, app, client, idle_school):
    learner, local = make_account(school, "Ada").client(app), create_app(idle_school).test_client()
    for who, status in (client, 200), (learner, 403), (local, 404):
        for path in "/class", "/api/v1/class", "/api/v1/class?format=csv":
            assert who.get(path).status_code == status
        assert ('href="/class"' in who.get("/problems").text) == (status == 200)
