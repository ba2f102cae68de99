"""Record files where interviews, tracked problems, imported history and a goal meet."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from judge.practice import history
from judge.practice.interviews import sitting
from judge.practice.reports import recall
from judge.practice.school import School
from judge.practice.transfer import guarded, pacing, writing
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.importing import HistoryImport
from judge.refusals import StorageError
from judge.settings import Settings
from judge.store import LOCAL_LEARNER as ME
from judge.store import StoreError
from judge.web import create_app
from tests.support.attempts import store_attempt
from tests.support.clock import Clock
from tests.support.workspace import FIRST, SECOND, solution

API = "/api/v1"
START = datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture
def clock():
    return Clock(START)


@pytest.fixture
def reopen(tmp_path, clock, catalog, monkeypatch):
    monkeypatch.setattr("judge.practice.school.Catalog", lambda folders: catalog)
    return lambda name: School.open(Settings(tmp_path / name, timezone="UTC"), clock)


def begin(school, *slugs):
    with school.write(ME) as db:
        return sitting.begin(school, db, ME, [school.problem(slug) for slug in slugs], 45)


def records(school):
    with school.read() as db:
        return history.load_all(db, ME)


def exported(school, tmp_path):
    with (tmp_path / "record.json").open("w+b") as file:
        writing.write_record(school.store, ME, file, school.clock())
        file.seek(0)
        return json.load(file)


def bring(school, record):
    return guarded.import_record(school, ME, json.dumps(record).encode())


@pytest.fixture
def in_progress(reopen, clock, tmp_path):
    """A record file with one interview that is over, and one that is open."""
    with reopen("source") as school:
        sitting.end(school, ME, begin(school, FIRST))
        clock.advance(minutes=1)
        begin(school, FIRST, SECOND)
        return exported(school, tmp_path)


def test_a_record_with_everything_gives_the_same_answers_elsewhere(reopen, clock, tmp_path):
    with reopen("a") as school, reopen("b") as other:
        ours, theirs = (create_app(each).test_client() for each in (school, other))
        sheet = "Title,Status,Attempts,Date,Notes\n"
        sheet += f"{school.problem(SECOND).title},Solved,7,2026-01-02,Old\nFar,Solved,2,,Away"
        files = [File("log.csv", sheet.encode()), File(f"{FIRST}.py", solution().encode())]
        HistoryImport(school, ME, files).wait()
        for method, path, body in (
            ("PATCH", "/preferences", {"timezone": "Pacific/Auckland"}),
            ("PUT", "/goal", {"date": "2026-04-06", "minutes_per_day": 60}),
            ("POST", "/tracked/far/reviews", {"rating": "good"}),
        ):
            assert ours.open(API + path, method=method, json=body).status_code < 300, path
        clock.advance(days=1)
        interview = begin(school, FIRST, SECOND)
        store_attempt(school, FIRST, clock() + timedelta(minutes=1), True)
        clock.advance(hours=1)
        assert ours.get(f"{API}/interviews/{interview}").json["ended"]

        record = exported(school, tmp_path)
        bring(other, record)
        assert exported(other, tmp_path) == record
        assert records(other) == records(school)
        for path in "today", "goal", "tracked", "progress", "problems", f"interviews/{interview}":
            answer = theirs.get(f"{API}/{path}")
            assert (answer.status_code, answer.json) == (200, ours.get(f"{API}/{path}").json)
        assert bring(other, record).summary == "Nothing new to import."


def test_an_import_that_stops_leaves_interviews_that_can_be_shown_and_ended(
    reopen, clock, in_progress, monkeypatch
):
    monkeypatch.setattr(pacing, "_FIRST_TRANSACTION_SECONDS", 0)
    monkeypatch.setattr(pacing, "_TRANSACTION_SECONDS", 0)
    clock.advance(hours=1)
    with reopen("data") as school, monkeypatch.context() as patch:
        write, allowed = school.store.write, [1, 2]

        @contextmanager
        def failing(key):
            if not allowed:
                raise StoreError("The disk is full.")
            allowed.pop()
            with write(key) as db:
                yield db

        patch.setattr(school.store, "write", failing)
        with pytest.raises(StorageError, match="Part of it was imported"):
            bring(school, in_progress)
    with reopen("data") as school:
        listed = create_app(school).test_client().get(f"{API}/interviews").json["interviews"]
        assert [bool(each["ended"]) for each in listed] == [True, True]
        bring(school, in_progress)
        assert [record.posed for record in records(school).values()] == [None, None]


def test_an_interview_whose_start_has_another_events_id_stops_nobody(reopen, clock, in_progress):
    start = in_progress["events"][-1]
    mark = {"kind": "marked"} | {name: start[name] for name in ("id", "problem", "at")}
    with reopen("data") as school:
        bring(school, in_progress | {"events": [mark], "interviews": []})
        bring(school, in_progress)
    clock.advance(hours=1)
    with reopen("data") as school:
        path = f"{API}/interviews/{start['interview']}"
        assert create_app(school).test_client().get(path).json["ended"]


def test_an_interviews_problem_does_not_join_another(reopen, clock, in_progress, catalog):
    record = json.loads(json.dumps(in_progress).replace(f'"{FIRST}"', '"gone"'))
    record["tracked"] = [{"problem": "gone", "title": catalog.get(FIRST).title}]
    with reopen("data") as school:
        bring(school, record)
    clock.advance(hours=1)
    with reopen("data") as school:
        assert {slug: each.posed for slug, each in records(school).items()} == dict.fromkeys(
            ["gone", SECOND]
        )


def test_an_event_in_the_future_keeps_no_work_out_of_an_interview(reopen, clock, in_progress):
    at = (START + timedelta(days=30)).isoformat()
    mark = {"id": "f" * 32, "problem": FIRST, "at": at, "kind": "marked"}
    with reopen("data") as school:
        bring(school, in_progress | {"events": [mark], "interviews": []})
        client, interview = create_app(school).test_client(), begin(school, FIRST)
        code = {"language": "python", "source": solution()}
        client.post(f"{API}/problems/{FIRST}/submissions?wait=100", json=code)
        clock.advance(hours=1)
        over = client.get(f"{API}/interviews/{interview}").json
        assert over["progress"][0]["solved"]
        assert over["debrief"]["problems"][0]["attempts"][0]["second"] <= 45 * 60


def test_the_export_command_is_told_which_session_is_open(reopen, clock):
    with reopen("data") as school:
        begin(school, FIRST)
        assert recall.open_sessions(school.store, ME, clock()) == ["mock interview"]
        assert recall.open_sessions(school.store, ME, clock() + timedelta(minutes=45)) == []
