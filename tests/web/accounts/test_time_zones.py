from datetime import UTC, datetime

import pytest

from judge.practice.school import School
from judge.settings import Settings
from tests.support.accounts import make_account
from tests.support.clock import Clock
from tests.support.every_route import API
from tests.support.workspace import FIRST, SECOND, solution


@pytest.fixture
def school(tmp_path):
    settings = Settings(tmp_path, accounts=True, timezone="UTC")
    with School.open(settings, Clock(datetime(2026, 3, 2, 20, tzinfo=UTC))) as school:
        yield school


@pytest.mark.parametrize(
    ("zone", "today", "midnight"), [(None, "2026-03-02", "00"), ("Asia/Tokyo", "2026-03-03", "15")]
)
def test_every_day_is_the_learners_own(school, app, zone, today, midnight):
    other = make_account(school, "Ben").client(app)
    other.patch(f"{API}/preferences", json={"timezone": "Pacific/Auckland"})
    client = make_account(school, "Ada").client(app)
    assert client.patch(f"{API}/preferences", json={"timezone": zone}).json["timezone"] == zone

    code = {"language": "python", "source": solution()}
    client.post(f"{API}/problems/{FIRST}/submissions?wait=100", json=code)
    marked = client.put(f"{API}/problems/{SECOND}/solved").json
    judged = client.get(f"{API}/problems/{FIRST}").json["study"]
    assert [study["due"][11:13] for study in (marked, judged)] == [midnight] * 2
    report = client.get(f"{API}/progress/report").json
    assert (report["today"], report["timezone"]) == (today, zone or "UTC")
    assert f'"day":"{today}"' in client.get(f"{API}/progress/report").text.replace(" ", "")
    record = client.get(f"{API}/record").json
    assert {event["at"][:10] for event in record["events"]} == {today}
    assert record["preferences"].get("timezone") == zone
    table = client.get(f"{API}/record?format=csv")
    assert today in table.text and today in table.headers["Content-Disposition"]
    goal = client.put(f"{API}/goal", json={"date": "2026-03-02", "minutes_per_day": 60})
    assert goal.status_code == (422 if zone else 200)


def test_an_unknown_zone_is_refused(app, ada):
    for zone in "Mars/Olympus", "", "Europe", "../UTC":
        answer = ada.client(app).patch(f"{API}/preferences", json={"timezone": zone})
        assert answer.status_code == 422 and "Europe/Paris" in answer.json["detail"]
