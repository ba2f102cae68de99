"""A goal, from setting it to the day after its date."""

from datetime import UTC, datetime, timedelta

import pytest

from judge.practice import history
from judge.practice.school import School
from judge.settings import Settings
from tests.support.attempts import store_attempt
from tests.support.clock import Clock
from tests.support.workspace import FIRST, SECOND

GOAL = {"date": "2030-04-08", "minutes_per_day": 60}


@pytest.fixture
def school(tmp_path):
    clock = Clock(datetime(2030, 3, 4, 20, tzinfo=UTC))
    with School.open(Settings(tmp_path, timezone="America/New_York"), clock) as school:
        yield school


@pytest.fixture
def backlog(school):
    slugs = [problem.slug for problem in school.catalog.problems()]
    for slug in slugs:
        store_attempt(school, slug, school.clock() - timedelta(days=30), accepted=True)
    return slugs


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"date": "2030-03-03"}, "has passed"),
        ({"date": "2033-01-01"}, "730 days"),
        ({"date": "9999-12-31"}, "before 2200"),
        ({"date": "03/04/2030"}, "a date such as"),
        ({"date": 20300408}, "a date such as"),
        ({"minutes_per_day": 0}, "minutes_per_day"),
        ({"minutes_per_day": True}, "minutes_per_day"),
        ({"plan": "none"}, "Installed: shortest-paths"),
    ],
)
def test_a_bad_goal_is_refused_and_the_old_one_stays(api, change, cause):
    before = api("PUT", "/goal", GOAL).json
    refused = api("PUT", "/goal", GOAL | change)
    assert refused.status_code == 422 and cause in refused.json["detail"]
    assert api("PATCH", "/preferences", {"goal": GOAL | change}).status_code == 422
    assert api("GET", "/goal").json == before


def test_every_view_agrees_on_what_is_due_and_dropping_undoes_it(api, school, backlog):
    def stored():
        with school.read() as db:
            return history.load_all(db, "local")

    before, records = api("GET", "/today").json, stored()
    stamp = api("GET", "/today/stamp").json
    api("PUT", "/goal", GOAL | {"minutes_per_day": 30})
    today = api("GET", "/today").json
    due = {row["slug"] for row in today["due"]}
    assert 0 < len(due) < len(before["due"]) == len(backlog)
    assert due == {task["problem"]["slug"] for task in today["goal"]["tasks"]}
    assert due == set(api("GET", "/progress").json["due"])
    assert due == set(api("GET", "/progress/report").json["reviews"][0]["problems"])
    assert api("GET", "/today/stamp").json != stamp
    assert [api("DELETE", "/goal").json["dropped"] for _ in range(2)] == [True, False]
    assert api("GET", "/goal").status_code == 404
    assert (api("GET", "/today").json, stored()) == (before, records)

    api("PUT", "/goal", GOAL | {"minutes_per_day": 10})
    for slug in FIRST, SECOND:
        api("POST", f"/problems/{slug}/recall")
        ended = api("DELETE", f"/problems/{slug}/recall").json["due"]
        assert ended == api("GET", f"/problems/{slug}/recall/summary").json["due"]
        assert ended == api("GET", f"/problems/{slug}").json["study"]["due"]


def test_the_list_ends_for_the_day_and_comes_back_at_local_midnight(api, client, school):
    api("PUT", "/goal", GOAL)
    today = api("GET", "/today").json
    tasks = today["goal"]["tasks"]
    assert today["next_new"] == tasks[0]["problem"]
    for task in tasks:
        store_attempt(school, task["problem"]["slug"], school.clock(), accepted=True)
    school.clock.advance(hours=8)
    goal = api("GET", "/today").json["goal"]
    assert (goal["tasks"], goal["minutes_spent"]) == ([], sum(task["minutes"] for task in tasks))
    assert "That is all for today." in client.get("/").text
    school.clock.advance(hours=2)
    assert api("GET", "/today").json["goal"]["tasks"]


def test_a_plan_that_does_not_fit_says_so_and_what_would(api, client):
    tight = {"date": "2030-03-06", "minutes_per_day": 30}
    forecast = api("PUT", "/goal", tight).json["forecast"]
    assert not forecast["fits"] and 0 < forecast["covered"] < forecast["problems"]
    assert all("The plan does not fit" in client.get(page).text for page in ("/", "/goal"))
    enough = tight | {"minutes_per_day": forecast["minutes_needed"]}
    assert api("PUT", "/goal", enough).json["forecast"]["fits"]


def test_the_forecast_names_no_pattern_that_a_check_hides(api, backlog):
    assert api("PUT", "/goal", GOAL).json["forecast"]["weakest"]
    for slug in backlog:
        api("POST", f"/problems/{slug}/recall")
    assert api("GET", "/goal").json["forecast"]["weakest"] == []


def test_a_goal_that_has_passed_schedules_nothing_and_still_imports(api, client, school, backlog):
    api("PUT", "/goal", GOAL)
    school.clock.advance(days=35)
    assert "Your date is today" in client.get("/").text
    school.clock.advance(days=1)
    record = client.get("/api/v1/record").json
    api("DELETE", "/goal")
    usual = api("GET", "/today").json
    assert api("POST", "/record", record).json["summary"] == "Imported 1 preference."
    goal = api("GET", "/goal").json
    assert (goal["date"], goal["passed"], goal["forecast"]) == (GOAL["date"], True, None)
    assert api("GET", "/today").json | {"goal": None} == usual
    assert all("has passed" in client.get(page).text for page in ("/", "/goal"))
