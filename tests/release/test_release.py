"""What commit 5080588 offered and wrote keeps working. See fixtures/README.md."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from judge.languages.cache import cached
from judge.settings import Settings
from judge.store.models import mistakes, records
from tests.release import observing
from tests.release.observing import FIXTURES, PASSWORD, PROBLEMS, call, differences, opened, stored
from tests.support.server import ROOT


@pytest.fixture
def data(tmp_path):
    """A data folder as the release left it."""
    with closing(sqlite3.connect(tmp_path / "knightschool.db")) as database:
        database.executescript((FIXTURES / "database.sql").read_text(encoding="utf-8"))
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0003",)]
    return tmp_path


def assert_kept(released, now):
    assert list(differences(released, now)) == []


def corrected(ada):
    """Her answers, but for what the release got wrong."""
    # She gave up her last recall check, so nothing says that she would recall it.
    ada["/problems/halve"]["study"]["recall_chance"] = 0.0
    return ada


def knightschool(*arguments):
    command = [sys.executable, "-m", "judge.cli", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_no_route_field_command_flag_or_metric_is_gone(data):
    released = set((FIXTURES / "names.txt").read_text().splitlines())
    with opened(data, accounts=True) as app:
        assert sorted(released - set(observing.names(app))) == []


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("host", "school.test", "school.test"),
        ("port", "8001", 8001),
        ("browser", "off", False),
        ("timezone", "Europe/Berlin", "Europe/Berlin"),
        ("workers", "3", 3),
        ("queue_limit", "7", 7),
        ("sandbox", "portable", "portable"),
        ("accounts", "yes", True),
        ("public_url", "https://school.test/", "https://school.test"),
        ("proxies", "2", 2),
        ("database_url", "postgres://db.test/school", "postgres://db.test/school"),
        ("broker_url", "valkey://queue.test/0", "redis://queue.test/0"),
        ("data", str(FIXTURES), FIXTURES.resolve()),
        ("problems", str(PROBLEMS), (PROBLEMS.resolve(),)),
    ],
    ids=lambda each: each if str(each).isidentifier() else "",
)
def test_a_setting_is_read_from_its_variable(monkeypatch, name, text, value):
    monkeypatch.setenv(f"KNIGHTSCHOOL_{name.upper()}", text)
    assert getattr(Settings.load(), name) == value


def test_the_cache_is_where_its_variable_says(monkeypatch, tmp_path):
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path))
    assert cached("driver", []).parent == tmp_path


def test_the_draft_slot_header_is_heeded(tmp_path):
    """The release's OpenAPI document leaves it out, and so names.txt does."""
    with opened(tmp_path) as app:
        for slot, status in ("draft", 200), ("recall/2026-03-01T12:00:00Z", 412):
            path = "/api/v1/problems/share/drafts/python"
            assert app.test_client().get(path, headers={"Draft-Slot": slot}).status_code == status


def test_the_database_opens_with_each_accounts_record(data):
    released = stored("database-answers.json")["school"]
    released["Ada"] = corrected(released["Ada"])
    with opened(data, accounts=True) as app:
        assert_kept(released, observing.school(app))


def test_what_the_release_stored_counts_as_judged_here(data):
    with opened(data, accounts=True) as app, app.extensions["knightschool"].read() as db:
        solved = db.execute(records.select()).all()
        made = db.execute(mistakes.select()).all()
    assert any(row.accepted_here for row in solved) and made
    assert all(bool(row.accepted_here) == row.state["accepted"] for row in solved)
    assert all((row.times_here, row.latest_here) == (row.times, row.latest) for row in made)


def test_the_database_opens_with_the_record_from_before_accounts(data):
    with opened(data) as app:
        assert_kept(stored("database-answers.json")["local"], observing.learning(app.test_client()))


def test_the_databases_token_and_invite_still_admit(data):
    released = stored("database-answers.json")
    with opened(data, accounts=True) as app:
        bearer = {"Authorization": f"Bearer {released['token']}"}
        assert call(app.test_client(), "GET", "/account", headers=bearer)["name"] == "Ada"
        joining = {"code": released["invite"], "name": "Edsger", "password": PASSWORD}
        assert call(app.test_client(), "POST", "/join", joining)["name"] == "Edsger"


def test_the_record_file_imports_whole(tmp_path):
    with opened(tmp_path) as app:
        client = app.test_client()
        call(client, "POST", "/record", stored("record.json"))
        assert_kept(corrected(stored("record-answers.json")), observing.learning(client))


def test_the_problems_are_shown_judged_and_diagnosed_as_they_were(tmp_path):
    # Bounds with many zeros are now written as powers of ten.
    text = (FIXTURES / "problem-answers.json").read_text("utf-8")
    released = json.loads(text.replace("\\u2264", "≤").replace("≤ 5000000000", "≤ 5·10⁹", 1))
    # Of two smallest inputs, with one coin in a bag or as the bonus, the other is now found.
    for name in "drops_a_coin", "variant":
        released[name]["args"][:2] = [[0]], 1
    with opened(tmp_path) as app:
        assert_kept(released, observing.judging(app.test_client()))


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_problems_pass_their_check():
    report = knightschool("problems", "check", PROBLEMS, "--all")
    for sample in PROBLEMS.glob("*/solutions/*/*.*"):
        assert f"ok    {sample.parent.name}/{sample.name}" in report


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"a": [{"b": 1, "new": 2}]}, []),
        ({"a": [{}]}, [" a[0] b is gone"]),
        ({"a": [{"b": 2}]}, [" a[0] b was 1, and is 2"]),
        ({"a": []}, [" a was [{'b': 1}], and is []"]),
    ],
)
def test_only_a_new_field_is_no_difference(now, found):
    assert list(differences({"a": [{"b": 1}]}, now)) == found
