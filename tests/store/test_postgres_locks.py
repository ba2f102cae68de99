"""Who waits for whom on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import pytest

from judge.store import LOCAL_LEARNER as ME
from judge.store import Store, StoreError, new_id, submissions
from judge.store.database import Waits
from judge.store.postgres import CONNECTIONS
from tests.support.databases import on_postgres
from tests.support.processes import eventually

pytestmark = on_postgres


@pytest.fixture
def impatient(open_store):
    return open_store(waits=Waits(for_lock=0.5))


def leased():
    now = datetime.now(UTC)
    return submissions.SubmissionRow(ME, new_id(), "p", "python", "", now, token="t", lease=1)


def added(store):
    with store.write(ME) as db:
        submissions.add(db, row := leased())
    return row


def finish(store, row):
    with store.write(ME) as db:
        return submissions.finish(db, row, {}, cancelled=False)


def waiting(store):
    with store.read() as db:
        return db.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar()


def test_only_the_same_key_waits_and_not_for_ever(open_store, impatient):
    for holder in impatient, open_store():
        with holder.write(ME):
            with impatient.write("other"), impatient.write():
                pass
            with pytest.raises(StoreError, match="holds a lock"), impatient.write(ME):
                pass
    assert finish(impatient, added(impatient))


def test_a_verdict_queues_behind_its_submission(store, open_store):
    with ThreadPoolExecutor(1) as pool, store.write(ME) as db:
        submissions.add(db, row := leased())
        verdict = pool.submit(finish, open_store(), row)
        assert eventually(lambda: waiting(store))
    assert verdict.result()


def test_a_verdict_queues_behind_its_take_over(store):
    row = added(store)
    with ThreadPoolExecutor(1) as pool, store.write() as db:
        verdict = pool.submit(finish, store, submissions.take_over(db, row, 2))
        assert eventually(lambda: waiting(store))
    assert verdict.result() and not finish(store, row)


def test_leases_wait_for_no_one_and_are_lost_only_to_a_commit(store, impatient):
    busy, free = added(store), added(store)
    with store.write(ME) as theirs:
        submissions.finish(theirs, busy, {}, cancelled=False)
        submissions.add(theirs, unseen := leased())
        with impatient.write() as db:
            assert all(submissions.set_lease(db, row, 9) for row in (busy, unseen, free))
            assert submissions.take_over(db, busy, 9) is None
    with store.write() as db:
        assert not submissions.set_lease(db, busy, 9)
        assert submissions.lapsed(db, 8, ()) == [unseen]


def test_one_learners_flood_takes_one_connection(store, open_store):
    flood = 2 * CONNECTIONS
    with ThreadPoolExecutor(flood) as pool, open_store().write(ME):
        rows = [pool.submit(added, store) for _ in range(flood)]
        assert eventually(lambda: all(row.running() for row in rows) and waiting(store))
        with store.write("other"):
            assert waiting(store) == 1
    assert len({row.result().id for row in rows}) == flood


def test_a_pool_with_no_free_connection_says_so(impatient):
    with ExitStack() as stack:
        for _ in range(CONNECTIONS):
            stack.enter_context(impatient.read())
        with pytest.raises(StoreError, match=r"All 16 connections .* are busy"):
            added(impatient)
    assert finish(impatient, added(impatient))


def test_a_second_start_waits_for_the_migration_of_the_first(store, first_schema, tmp_path):
    with ThreadPoolExecutor(2) as pool, first_schema.connect() as db:
        db.exec_driver_sql("LOCK TABLE events")  # The second migration reads it.
        starts = [pool.submit(Store, tmp_path, first_schema.url) for _ in range(2)]
        assert eventually(lambda: waiting(store) == 2)
    for start in starts:
        with closing(start.result()) as started:
            assert finish(started, added(started))
