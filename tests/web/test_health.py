"""`/healthz` and Submit, on a database that cannot keep what it is given."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from judge.store import FILE_NAME, StoreError
from judge.store.database import Waits
from judge.web import create_app
from tests.support.databases import on_both, on_postgres
from tests.support.knight import RIGHT, SLUG

SUBMIT = f"/api/v1/problems/{SLUG}/submissions?wait=60"
CODE = {"language": "python", "source": RIGHT}


@pytest.fixture
def school(open_school, database_url):
    return open_school(Waits(between_trials=0), database_url=database_url)


def test_without_its_folder_submit_is_refused_and_the_record_can_be_rescued(school, client):
    kept = client.post(SUBMIT, json=CODE).json["id"]
    shutil.rmtree(school.store.folder)
    refused, health = client.post(SUBMIT, json=CODE), client.get("/healthz")
    assert (refused.status_code, health.status_code) == (507, 503)
    assert "deleted, moved or replaced" in refused.json["detail"]
    assert client.get("/record").status_code == 200
    assert kept in client.get("/api/v1/record").text


def test_health_follows_a_sqlite_that_turns_read_only_and_back(school, client):
    for setting, status in ("ON", 503), ("OFF", 200):
        school.store._database._writer.connection.cursor().execute(f"PRAGMA query_only={setting}")
        assert client.get("/healthz").status_code == status


@on_postgres
def test_health_follows_a_postgres_that_turns_read_only_and_back(school, client, postgres):
    for setting, status in ("on", 503), ("off", 200):
        with school.store.read() as db:
            name = db.exec_driver_sql("SELECT current_database()").scalar()
        postgres._execute(f'ALTER DATABASE "{name}" SET default_transaction_read_only = {setting}')
        postgres.drop_connections()
        assert client.get("/healthz").status_code == status


@on_both
def test_health_is_answered_during_a_long_write(school, client):
    with school.store.write() as db:
        if school.store.shared:
            db.exec_driver_sql("LOCK TABLE submissions IN EXCLUSIVE MODE")
        assert client.get("/healthz").status_code == 200
    assert client.post(SUBMIT, json=CODE).json["verdict"] == "accepted"


def test_another_programs_lock_is_ill_health_once_it_has_failed_a_write(open_school):
    school = open_school(Waits(for_lock=0.05, between_trials=0))
    client = create_app(school).test_client()
    with closing(sqlite3.connect(school.store.folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert client.get("/healthz").status_code == 200
        with pytest.raises(StoreError, match="has locked"), school.store.write():
            pass
        assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200
    with school.store.write() as db:
        assert db.exec_driver_sql("PRAGMA busy_timeout").scalar() == 50
