"""Assignments, and that no import can forge the Class page."""

import csv
import io
from base64 import b64encode
from datetime import UTC, datetime, timedelta

import pytest

from judge.accounts import Registry
from judge.practice.learning import rounds
from judge.practice.school import School
from judge.practice.teaching import assignments
from judge.practice.transfer.taking_over import take_over
from judge.settings import Settings
from judge.store import accounts
from judge.web import create_app
from judge.web.api.openapi import describe
from tests.support.accounts import make_account, make_accounts
from tests.support.attempts import store_attempt
from tests.support.databases import on_both
from tests.support.workspace import FIRST, SECOND, solution
from tests.web.conftest import Api

API = "/api/v1"
MONDAY = datetime(2026, 1, 5, 3, tzinfo=UTC)
# The end of Friday in Tokyo.
DUE, DEADLINE = "2026-01-09", datetime(2026, 1, 9, 15, tzinfo=UTC)
DAY, SECOND_LONG = timedelta(days=1), timedelta(seconds=1)


@pytest.fixture
def now():
    return [MONDAY]


@pytest.fixture
def school(tmp_path, database_url, now):
    settings = Settings(tmp_path, accounts=True, database_url=database_url, timezone="Asia/Tokyo")
    with School.open(settings, lambda: now[0]) as school:
        yield school


@pytest.fixture
def app(school):
    return create_app(school)


@pytest.fixture
def admin(school):
    return make_account(school, "Teacher", admin=True)


@pytest.fixture
def ask(app, admin):
    def ask(method, path, body=None, who=admin):
        return app.test_client().open(path, method=method, json=body, headers=who.bearer)

    return ask


@pytest.fixture
def week(ask):
    body = {"title": "=Week <b>1</b>", "problems": [FIRST, SECOND, FIRST], "due": DUE}
    return ask("POST", f"{API}/assignments", body).json["id"]


def works(ask, week, query=""):
    found = ask("GET", f"{API}/class?assignment={week}{query}").json
    return {each["name"]: each["work"] for each in found["learners"]}


def sheet(ask, query=""):
    text = ask("GET", f"{API}/class?format=csv{query}").data.decode("utf-8-sig")
    return {row[0]: row for row in csv.reader(io.StringIO(text))}


def row(ask, name):
    return next(
        each for each in ask("GET", f"{API}/class").json["learners"] if each["name"] == name
    )


@on_both
def test_a_week(school, app, admin, ask, week, now):
    ada, ben, cleo, dan, _ = make_accounts(school, ["Ada", "Ben", "Cleo", "Dan", "Eve"])
    for who in ada, ben, dan:
        store_attempt(school, FIRST, MONDAY, True, learner=who.learner)
    for minute, diagnosis in enumerate(["Old.", "=New.", None]):
        store_attempt(school, SECOND, MONDAY + minute * SECOND_LONG, False, diagnosis, cleo.learner)
    rounds.mark_solved(school, dan.learner, SECOND)
    assert [work["state"] for work in works(ask, week).values()] == [
        *("stuck", "not_started", "started", "started", "started")
    ]
    (assigned,) = ask("GET", f"{API}/today", who=dan).json["assignments"]
    assert [(each["slug"], each["claimed"]) for each in assigned["left"]] == [(SECOND, True)]
    assert "=Week &lt;b&gt;1" in ask("GET", "/", who=dan).text
    assert ask("GET", f"{API}/today").json["assignments"] == []

    store_attempt(school, SECOND, DEADLINE - SECOND_LONG, True, learner=ada.learner)
    store_attempt(school, SECOND, DEADLINE, True, learner=ben.learner)
    now[0] = DEADLINE
    store_attempt(school, SECOND, DEADLINE, True, learner=ada.learner)
    found = Api(app, describe(app))("GET", "/class", headers=admin.bearer).json
    counts = {state: n for state, n in found["assignments"][0]["states"].items() if n}
    assert counts == {"stuck": 1, "late": 2, "done_late": 1, "done": 1}
    assert list(works(ask, week, "&state=late")) == ["Dan", "Eve"]
    rows, title = sheet(ask), school.problem(SECOND).title
    assert rows["Learner"][-6] == f"'=Week <b>1</b> (due {DUE}): state"
    assert {name: cells[-6:] for name, cells in list(rows.items())[1:]} == {
        "Ada": ["done", "2", "2", "0", "", ""],
        "Ben": ["done late", "2", "1", "0", "", ""],
        "Cleo": ["stuck and late", "0", "0", "0", title, "'=New."],
        "Dan": ["late", "1", "1", "1", "", ""],
        "Eve": ["late", "0", "0", "0", "", ""],
        "Teacher": [""] * 6,
    }
    assert "=New." in ask("GET", f"/class?assignment={week}").text
    assert ask("GET", f"{API}/today", who=ada).json["assignments"] == []

    # The admin's own recall check hides the mistake and the title, wherever they are shown.
    rounds.mark_solved(school, admin.learner, SECOND)
    rounds.start_recall(school, admin.learner, SECOND)
    for path in (
        *("/class", f"/class?assignment={week}", f"/class/assignment?id={week}"),
        *(f"{API}/class?assignment={week}", f"{API}/class?format=csv", f"{API}/assignments"),
    ):
        answer = ask("GET", path)
        assert answer.status_code == 200 and "=New." not in answer.text
        assert "=Week" not in answer.text
    rounds.start_recall(school, dan.learner, SECOND)
    assert "=Week" not in ask("GET", "/", who=dan).text

    assert ask("PATCH", f"{API}/assignments/{week}", {"due": DUE}).status_code == 200
    ask("PATCH", f"{API}/assignments/{week}", {"due": "2026-01-12"})
    assert works(ask, week)["Ben"]["state"] == "done"
    assert ask("DELETE", f"{API}/assignments/{week}").json == {"assignments": []}
    assert ask("GET", f"/class?assignment={week}").status_code == 404


def test_a_plan_and_bad_input(school, ask, week, monkeypatch):
    made = ask("POST", f"{API}/assignments", {"plan": "shortest-paths", "due": DUE}).json
    plan = assignments.plan_called(school, "shortest-paths")
    assert (made["title"], made["problems"]) == (plan.title, list(plan.problems))
    monkeypatch.setattr(assignments, "MAX_ASSIGNMENTS", 2)
    for change, status, words in (
        ({"problems": None}, 422, "Choose a study plan"),
        ({"problems": []}, 422, "at least one"),
        ({"problems": ["zzz"]}, 404, "no problem called"),
        ({"plan": plan.slug}, 422, "not both"),
        ({"problems": None, "plan": "zzz"}, 404, "no study plan"),
        ({"due": "Friday"}, 422, "must be like"),
        ({"due": "2026-01-04"}, 422, "has passed"),
        ({"due": "0001-01-01"}, 422, "has passed"),
        ({"due": "9999-12-31"}, 422, "days away"),
        ({"title": "x" * 81}, 422, "80 characters"),
        ({}, 409, "Remove an old one"),
    ):
        answer = ask("POST", f"{API}/assignments", {"problems": [FIRST], "due": DUE} | change)
        assert answer.status_code == status and words in answer.text, change
    assert ask("GET", f"/class?assignment={week}&state=zzz").status_code == 422


@on_both
def test_no_record_file_counts_as_judged_here(school, ask, week, now):
    ada, ben = make_accounts(school, ["Ada", "Ben"])
    for minute in range(3):
        store_attempt(school, SECOND, MONDAY + minute * SECOND_LONG, False, "Told.", ada.learner)
    store_attempt(school, FIRST, MONDAY, True, learner=ada.learner)
    now[0] += 4 * DAY
    rounds.start_recall(school, ada.learner, FIRST)
    store_attempt(school, FIRST, now[0] + SECOND_LONG, True, learner=ada.learner)
    honest, record = row(ask, "Ada"), ask("GET", f"{API}/record", who=ada).json
    assert honest["standings"][FIRST]["mastery"] == 2

    for who in ada, ben:
        assert ask("POST", f"{API}/record", record, who).status_code == 200
    assert row(ask, "Ada") == honest
    assert ask("GET", f"{API}/record", who=ben).json["events"] == record["events"]
    forged = row(ask, "Ben")
    assert forged["standings"] == {FIRST: {"status": "imported", "mastery": 0, "attempts": 0}}
    assert (forged["last_active"], forged["totals"]["solved"]) == (None, 0)
    assert [each["learners"] for each in ask("GET", f"{API}/class").json["mistakes"]] == [1]
    assert sheet(ask, f"&assignment={week}")["Ben"][5:] == [
        *("imported", "0", "", "", "1", "not started", "0", "0", "1", "", "")
    ]
    flagged = record | {"events": [each | {"from_file": False} for each in record["events"]]}
    assert "from_file is not a field" in ask("POST", f"{API}/record", flagged, ben).text

    # Solving it here afterwards earns neither the file's date nor its bars.
    store_attempt(school, FIRST, DEADLINE + DAY, True, learner=ben.learner)
    assert row(ask, "Ben")["standings"][FIRST] == {"status": "solved", "mastery": 1, "attempts": 1}
    assert (works(ask, week)["Ben"]["done"], works(ask, week)["Ben"]["on_time"]) == (1, 0)

    # Taking over moves a record through a file, and must keep each side of the line.
    before, registry = row(ask, "Ben"), Registry(school.store, school.clock)
    with school.read() as db:
        account = accounts.get(db, ben.learner)
    take_over(registry, account, school.catalog)
    assert row(ask, "Ben") == before | {"learner": "local"}
    assert [each["learners"] for each in ask("GET", f"{API}/class").json["mistakes"]] == [1]


@pytest.mark.parametrize("now", [[datetime.now(UTC)]], ids=["today"])
def test_an_event_in_the_future_does_not_age_a_memory(school, ask, now):
    ada = make_account(school, "Ada")
    store_attempt(school, FIRST, now[0], True, learner=ada.learner)
    record = ask("GET", f"{API}/record", who=ada).json
    later = now[0] + 300 * DAY
    event = {"id": "f" * 32, "problem": FIRST, "at": later.isoformat(), "kind": "marked"}
    record["events"].append(event)
    assert ask("POST", f"{API}/record", record, ada).status_code == 200
    rounds.start_recall(school, ada.learner, FIRST)
    code = {"language": "python", "source": solution()}
    ask("POST", f"{API}/problems/{FIRST}/submissions?wait=100", code, ada)
    assert ask("GET", f"{API}/problems/{FIRST}", who=ada).json["study"]["mastery"] > 1
    assert row(ask, "Ada")["standings"][FIRST] == {"status": "solved", "mastery": 1, "attempts": 2}


def test_no_folder_or_spreadsheet_counts_as_judged_here(school, ask, week):
    ada, title = make_account(school, "Ada"), school.problem(SECOND).title
    files = {
        f"{FIRST}.py": solution(),
        "log.csv": f"Title,Status,Attempts,Date\n{title},Solved,7,2026-01-02",
    }
    body = [
        {"path": path, "data": b64encode(text.encode()).decode()} for path, text in files.items()
    ]
    assert ask("POST", f"{API}/history", {"files": body}, ada).status_code == 200
    assert row(ask, "Ada")["standings"] == {
        FIRST: {"status": "imported", "mastery": 0, "attempts": 0},
        SECOND: {"status": "self_reported", "mastery": 0, "attempts": 0},
    }
    work = works(ask, week)["Ada"]
    assert (work["state"], work["done"], work["claimed"]) == ("not_started", 0, 2)


@pytest.mark.parametrize("now", [[datetime.now(UTC)]], ids=["today"])
def test_an_event_in_the_future_makes_no_work_late(school, ask, now):
    ada, due = make_account(school, "Ada"), str((now[0] + 3 * DAY).date())
    week = ask("POST", f"{API}/assignments", {"problems": [FIRST], "due": due}).json["id"]
    later = (now[0] + 300 * DAY).isoformat()
    events = [{"id": "f" * 32, "problem": FIRST, "at": later, "kind": "marked"}]
    record = ask("GET", f"{API}/record", who=ada).json | {"events": events}
    assert ask("POST", f"{API}/record", record, ada).status_code == 200
    code = {"language": "python", "source": solution()}
    ask("POST", f"{API}/problems/{FIRST}/submissions?wait=100", code, ada)
    assert works(ask, week)["Ada"]["on_time"] == 1
