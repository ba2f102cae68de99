"""PostgreSQL as hosted services offer it: behind a transaction pooler, and over TLS."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from judge.store import LOCAL_LEARNER as ME
from judge.store import Store, StoreError, notes
from judge.store.copying import copy_all
from judge.store.database import Waits
from tests.support.databases import tables
from tests.support.pgbouncer import pooling
from tests.support.postgres import Postgres
from tests.support.tls import certify

SETTINGS = (
    "SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')"
)


@pytest.fixture(scope="module")
def server():
    if reason := Postgres.missing():
        pytest.skip(reason)
    with Postgres(fsync=False) as server:
        owner = server.folder.stat().st_uid
        certify(server.folder)
        for name in "key.pem", "cert.pem":
            os.chown(server.folder / name, owner, -1)
        with (server.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\nssl_cert_file = '../cert.pem'\nssl_key_file = '../key.pem'\n")
        server.stop()
        server.start()
        yield server


@pytest.fixture(scope="module")
def pooled(server):
    with pooling(server) as through_pooler:
        yield lambda: through_pooler(server.new_database())


def count_up(store):
    with store.write(ME) as db:
        _, revision = notes.get(db, ME, "p") or ("", 0)
        notes.save(db, ME, "p", "♞", revision + 1)
    with store.read() as db:
        return notes.get(db, ME, "p")[1]


def test_pooled_processes_migrate_once_and_lose_no_update(pooled, tmp_path):
    url = pooled()

    def process(_):
        with closing(Store(tmp_path, url)) as store:
            store.try_writing()
            return max(count_up(store) for _ in range(20))

    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(process, range(4))) == 80


def test_settings_and_locks_hold_in_each_transaction_and_reach_no_other_client(pooled, tmp_path):
    url, waits = pooled(), Waits(for_lock=0.2)
    with closing(Store(tmp_path, url, waits)) as store, closing(Store(tmp_path, url)) as other:
        with other.write(ME), pytest.raises(StoreError, match="holds a lock"), store.write(ME):
            pass
        for begin in [store.read, store.snapshot, store.write] * 3:
            with begin() as db:
                assert db.exec_driver_sql(SETTINGS).one() == ("200ms", "1min")
        with psycopg.connect(url, autocommit=True, prepare_threshold=None) as stranger:
            assert {stranger.execute(SETTINGS).fetchone() for _ in range(6)} == {("0", "0")}
            held = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
            assert stranger.execute(held).fetchone() == (0,)


def test_a_database_is_copied_through_the_pooler(pooled, tmp_path):
    with closing(Store(tmp_path)) as source, closing(Store(tmp_path, pooled())) as target:
        count_up(source)
        assert copy_all(source, target)["notes"] == 1
        assert tables(target) == tables(source)


def test_tls_is_used_and_a_wrong_certificate_is_refused(server, tmp_path):
    url = f"{server.new_database()}?sslmode=verify-full&sslrootcert="
    with closing(Store(tmp_path, f"{url}{server.folder / 'cert.pem'}")) as store:
        assert count_up(store) == 1
        with store.read() as db:
            ours = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
            assert db.exec_driver_sql(ours).scalar() is True
    with pytest.raises(StoreError, match="certificate verify failed") as refusal:
        Store(tmp_path, f"{url}{certify(tmp_path)}")
    assert server.password not in str(refusal.value)
