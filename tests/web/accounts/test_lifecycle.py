"""Renaming, erasing, tokens that expire, and the rest of an account's life."""

import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from judge.accounts import Registry, erasing, limits, people, resets
from judge.cli import main
from judge.practice.school import School
from judge.settings import Settings
from judge.store import FILE_NAME, LOCAL_LEARNER, accounts, notes
from judge.store.database import Waits
from judge.web import gate
from tests.support.accounts import PASSWORD, make_account, make_accounts, sign_in
from tests.support.databases import on_both, tables
from tests.support.every_route import API, study
from tests.support.workspace import FIRST, SECOND, method

CONFIRM = {"password": PASSWORD}
NEW = "another long password"


def rows_of(school, learner):
    found = {name: [r for r in rows if learner in r] for name, rows in tables(school.store).items()}
    return {name: rows for name, rows in found.items() if rows}


def on_disk(school):
    """Read by another process: closing a file here would drop SQLite's locks on it."""
    files = school.store.folder.glob(f"{FILE_NAME}*")
    script = (
        "import sys\nfor name in sys.argv[1:]: sys.stdout.buffer.write(open(name, 'rb').read())"
    )
    return subprocess.check_output([sys.executable, "-c", script, *files])


@on_both
def test_erasing_leaves_no_row_and_no_text(school, app, admin):
    ada = make_account(school, "Canary Ada")
    client = ada.client(app)
    if not school.store.shared:
        # As most builds of SQLite have it.
        with school.write() as db:
            db.exec_driver_sql("PRAGMA secure_delete=OFF")
    study(school, client, ada, "canary")
    study(school, admin.client(app), admin, "kept")
    for revision, text in enumerate(["canary-overwritten " * 2000, "short"], 1):
        note = {"source": text, "revision": revision}
        assert client.put(f"{API}/problems/{FIRST}/notes", json=note).status_code == 200
    theirs, others = rows_of(school, ada.learner), rows_of(school, admin.learner)
    assert len(theirs) >= 12
    assert school.store.shared or b"canary-overwritten" in on_disk(school)

    by_token = app.test_client().delete(f"{API}/account", json=CONFIRM, headers=ada.bearer)
    assert by_token.status_code == 403
    assert client.delete(f"{API}/account", json={"password": "wrong"}).status_code == 403
    assert rows_of(school, ada.learner) == theirs

    assert client.delete(f"{API}/account", json=CONFIRM).json["scrubbed"]
    assert rows_of(school, ada.learner) == {}
    assert rows_of(school, admin.learner) == others
    if not school.store.shared:
        left = on_disk(school).lower()
        assert b"kept-note" in left and b"canary" not in left and ada.learner.encode() not in left
    assert client.get(f"{API}/account", headers=ada.bearer).status_code == 401
    assert sign_in(client, ada.name).status_code == 401
    assert admin.client(app).get("/class").status_code == 200


def test_the_last_admin_stays(app, admin, ada):
    client = admin.client(app)
    assert "only admin" in client.delete(f"{API}/account", json=CONFIRM).json["detail"]
    assert client.delete(f"{API}/people/{admin.learner}").status_code == 409
    client.patch(f"{API}/people/{ada.learner}", json={"admin": True})
    assert client.delete(f"{API}/account", json=CONFIRM).status_code == 200
    assert ada.client(app).delete(f"{API}/account", json=CONFIRM).status_code == 409


@on_both
def test_work_in_flight_is_dropped(school, app, admin, ada, monkeypatch):
    slow = {"language": "python", "source": method("for _ in range(10**9): pass")}
    sent = ada.client(app).post(f"{API}/problems/{FIRST}/submissions", json=slow).json
    entry = school.pending.find(ada.learner, sent["id"])
    with school.read() as db:
        admitted = [accounts.get(db, ada.learner), None]
    assert admin.client(app).delete(f"{API}/people/{ada.learner}").json["name"] == "Ada"
    assert entry.closed.is_set()
    assert admin.client(app).delete(f"{API}/people/{ada.learner}").status_code == 404

    # A save that had passed the gate when the account went.
    monkeypatch.setattr(gate, "identify", lambda: admitted.pop(0))
    note = {"source": "Late", "revision": 0}
    late = ada.client(app).put(f"{API}/problems/{FIRST}/notes", json=note)
    assert (late.status_code, late.json["detail"]) == (401, "This account has been erased.")
    assert rows_of(school, ada.learner) == {}


def test_a_long_read_is_reported_and_stopping_clears_the_log(tmp_path):
    with School.open(Settings(tmp_path, accounts=True), waits=Waits(for_lock=0.05)) as school:
        ada = make_account(school, "Canary")
        with school.store.snapshot() as db:
            assert accounts.get(db, ada.learner)
            assert not erasing.erase(Registry(school.store), ada.learner).scrubbed
    assert b"canary" not in on_disk(school).lower()


@on_both
def test_renaming(app, admin, ada):
    client, teacher = ada.client(app), admin.client(app)
    for name, status in ("GRACE", 409), ("Gra\u200dce", 409), ("", 422), ("ADA", 200):
        assert client.patch(f"{API}/account", json={"name": name}).status_code == status
    for name in "علی\u200cرضا", "ශ්\u200dරී", "ジョン・スミス":
        assert (
            teacher.patch(f"{API}/people/{ada.learner}", json={"name": name}).json["name"] == name
        )
        assert sign_in(app.test_client(), name).json["learner"] == ada.learner
    for name in "\u200dAda", "Ada \u200c", "A\u200d\u200dda":
        assert client.patch(f"{API}/account", json={"name": name}).status_code == 422
    assert sign_in(app.test_client(), "Ada").status_code == 401


def test_names_are_found_and_sorted_alike_on_people_and_class(school, app, admin):
    ordered = ["Céline Dion", "Émile", "Grace", "Student 2", "student 10", "Zoe"]
    make_accounts(school, [name for name in reversed(ordered) if name != "Grace"])
    client = admin.client(app)
    assert [each["name"] for each in client.get(f"{API}/people").json["people"]] == ordered
    assert [each["name"] for each in client.get(f"{API}/class").json["learners"]] == ordered
    assert re.findall('data-name="(.*)"', client.get("/people?q=dion celine").text) == ordered[:1]
    assert client.get(f"{API}/class?name=dion celine").json["learner_paging"]["matched"] == 1


def test_a_token_expires(app, ada, clock):
    client = ada.client(app)

    def make(**body):
        return client.post(f"{API}/account/tokens", json={"label": "Short", **body})

    assert [make(days=days).status_code for days in (0, -1, 10**9)] == [422] * 3
    assert make().json["expires"] is None
    bearer = {"Authorization": f"Bearer {make(days=2).json['token']}"}
    clock.advance(hours=47)
    assert client.get(f"{API}/account", headers=bearer).status_code == 200
    clock.advance(hours=1)
    assert "expired" in client.get(f"{API}/account", headers=bearer).json["detail"]
    assert "expired <time" in client.get("/account").text


@pytest.mark.parametrize("remember", [True, False])
def test_a_new_password_keeps_the_choice_to_stay_signed_in(client, ada, clock, remember):
    client.post(f"{API}/session", json={"name": "Ada", "remember": remember, **CONFIRM})
    client.put(f"{API}/account/password", json={"current": PASSWORD, "password": NEW})
    assert bool(client.get_cookie("knightschool").expires) == remember
    clock.advance(days=1)
    assert client.get(f"{API}/account").status_code == (200 if remember else 401)


def test_a_reset_is_shown_and_lifts_the_lock(school, app, client, admin, ada, clock):
    def standing():
        person = admin.client(app).get(f"{API}/people").json["people"][0]
        return person["awaiting_reset"], bool(person["reset_expires"])

    registry = Registry(school.store, clock)
    assert standing() == (False, False)
    resets.make(registry, ada.learner)
    assert standing() == (True, True)
    assert "Waiting on a reset" in admin.client(app).get("/people").text
    clock.advance(hours=resets.HOURS)
    assert standing() == (True, False)

    for _ in range(limits.PER_NAME_AT_ADDRESS):
        sign_in(client, "Ada", "wrong")
    assert sign_in(client, "Ada").status_code == 429
    code = resets.make(registry, ada.learner)
    app.test_client().post(f"{API}/reset", json={"code": code, "password": NEW})
    assert sign_in(client, "Ada", NEW).status_code == 200
    assert standing() == (False, False)


def test_the_ways_in_say_who_is_signed_in(app, client, admin):
    teacher = admin.client(app)
    code = teacher.post(f"{API}/invites", json={}).json["link"].rpartition("/")[2]
    for path in "/sign-in", f"/join/{code}":
        assert "Continue as <bdi>Grace" in teacher.get(path).text
        assert "Continue as" not in client.get(path).text


@on_both
def test_take_over_rename_and_erase_as_commands(school, app, admin, ada, database_url):
    def manage(*arguments, **options):
        env = {"KNIGHTSCHOOL_DATABASE_URL": database_url}
        arguments = ["accounts", *arguments, "--data", school.store.folder]
        return CliRunner().invoke(main, arguments, env=env, **options)

    with school.write() as db:
        notes.save(db, LOCAL_LEARNER, FIRST, "From before", 1)
        notes.save(db, admin.learner, SECOND, "From since", 1)
    assert "is taken" in manage("admin", "Ada", "--take-over").stderr
    assert "now has the local history" in manage("admin", "grace", "--take-over").stdout
    assert "already taken over" in manage("admin", "Grace", "--take-over").stderr
    for slug, text in (FIRST, "From before"), (SECOND, "From since"):
        kept = app.test_client().get(f"{API}/problems/{slug}/notes", headers=admin.bearer)
        assert kept.json["source"] == text
    assert sign_in(app.test_client(), "Grace").json["learner"] == LOCAL_LEARNER
    assert rows_of(school, admin.learner) == {}

    assert manage("rename", "ada", "Augusta").stdout == "Ada now signs in as Augusta.\n"
    assert manage("erase", "Augusta", input="n\n").exit_code and rows_of(school, ada.learner)
    assert "only admin" in manage("erase", "Grace", "--yes").stderr
    people.change(Registry(school.store), ada.learner, admin=True)
    assert manage("erase", "Grace", input="y\n").exit_code == 0
    assert list(rows_of(school, LOCAL_LEARNER)) == ["learners"]
