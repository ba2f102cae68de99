"""A PostgreSQL server that goes away, refuses or is wrongly named."""

import socket
import sys
import traceback
from contextlib import suppress

import pytest
from sqlalchemy import exc

from judge.store import LOCAL_LEARNER as ME
from judge.store import Store, StoreError, drafts
from judge.store.postgres_address import Address
from tests.support.databases import on_postgres

SLOT = drafts.Slot(ME, "a-problem", "python", "")


def save(store, source):
    with store.write(ME) as db:
        return drafts.save(db, SLOT, source)


def refusal(folder, url, *secrets):
    with pytest.raises(StoreError) as caught:
        Store(folder, url)
    logged = "".join(traceback.format_exception(caught.value))
    assert not any(secret in logged for secret in secrets)
    return str(caught.value)


@on_postgres
def test_dropped_connections_fail_only_the_open_transaction(store, postgres):
    save(store, "first")
    assert postgres.drop_connections()
    assert save(store, "second") == 2
    with pytest.raises(StoreError, match="No connection to the"), store.write(ME) as db:
        drafts.save(db, SLOT, "never committed")
        postgres.drop_connections()
    with pytest.raises(StoreError, match="No connection to the"), store.snapshot() as db:
        postgres.drop_connections()
        drafts.get(db, SLOT)
    assert save(store, "third") == 3


@on_postgres
def test_a_stopped_server_is_named_and_used_again_once_it_is_back(store, postgres):
    save(store, "first")
    postgres.stop()
    try:
        with pytest.raises(StoreError, match=rf"127.0.0.1:{postgres.port}: Connection refused"):
            save(store, "lost")
    finally:
        postgres.start()
    assert save(store, "second") == 2


@on_postgres
def test_a_transaction_with_a_swallowed_failure_does_not_pass_for_saved(store):
    with pytest.raises(StoreError, match="Nothing was saved"), store.write(ME) as db:
        drafts.save(db, SLOT, "x")
        with suppress(exc.IntegrityError):
            drafts.save_cases(db, "no-such-learner", "p", [])


def test_a_database_that_cannot_be_used_is_refused_with_the_cause(tmp_path, postgres):
    latin = postgres.new_database(options="ENCODING LATIN1 TEMPLATE template0")
    plain = postgres.new_database()
    for url, cause in [
        (latin, "its encoding is LATIN1"),
        (postgres.url("absent"), 'database "absent" does not exist'),
        (plain.replace("knight:", "knight:x"), "password authentication failed"),
        (f"{plain}?options=-cdefault_transaction_read_only%3Don", "it is read-only"),
        (f"{plain}?options=-crole%3Dpg_monitor", "Make the URL's user its owner"),
    ]:
        assert cause in refusal(tmp_path, url, postgres.password)


def test_a_server_that_never_answers_is_given_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgres://u@127.0.0.1:{silent.getsockname()[1]}/d?connect_timeout=2"
        assert "timeout expired" in refusal(tmp_path, url)


@pytest.mark.parametrize(
    "password", ["x@hush", "12/hush", "hush/x", "hush%zz", "1/?hush", "hush%ff"]
)
def test_an_unescaped_password_is_not_shown(password):
    with pytest.raises(StoreError, match="malformed") as caught:
        Address(f"postgresql://user:{password}@127.0.0.1/school")
    assert "hush" not in "".join(traceback.format_exception(caught.value))


def test_missing_psycopg_names_the_extra(tmp_path, monkeypatch, postgres):
    monkeypatch.delitem(sys.modules, "judge.store.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install ".[scale]"' in refusal(tmp_path, postgres.url())
