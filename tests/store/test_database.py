import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from judge import paths
from judge.store import (
    FILE_NAME,
    LOCAL_LEARNER,
    Store,
    StoreError,
    drafts,
    new_id,
    schema,
    submissions,
    transfer,
)
from judge.store.models import metadata
from tests.support.databases import on_both

SLOT = drafts.Slot(LOCAL_LEARNER, "a-problem", "python", "")


@on_both
def test_models_and_migrations_agree(store):
    with store.read() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        for name, table in metadata.tables.items():
            stored = inspect(db).get_pk_constraint(name)["constrained_columns"]
            assert stored == [column.name for column in table.primary_key]
    scripts = ScriptDirectory(str(paths.MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == schema.REVISIONS


def test_every_row_belongs_to_a_learner_or_to_the_school():
    ownerless = [name for name, table in metadata.tables.items() if "learner" not in table.c]
    assert ownerless == ["learners", "assignments", "invites", "guesses", "secrets"]


def test_commits_are_synced_and_keys_enforced(store):
    with store.write() as db:
        names = "journal_mode", "synchronous", "foreign_keys"
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]


def test_a_second_start_imports_only_what_sqlite_needs(store):
    code = (
        "import pathlib, sys, judge.store; judge.store.Store(pathlib.Path(sys.argv[1]));"
        "print({'alembic', 'sqlalchemy.orm', 'psycopg'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, store.folder], text=True)
    assert printed == "set()\n"


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_damaged_database_and_an_unusable_folder_are_named(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError, match="damaged"):
        Store(tmp_path)
    with pytest.raises(StoreError, match="Cannot write to the data folder"):
        Store(tmp_path / FILE_NAME / "below-a-file")


def test_a_full_disk_is_named_and_loses_nothing(store):
    with store.write() as db:
        drafts.save(db, SLOT, "kept")
        db.exec_driver_sql("PRAGMA max_page_count=1").close()
    with pytest.raises(StoreError, match="is full"), store.write() as db:
        drafts.save(db, SLOT, "x" * 100_000)
    with store.write() as db:
        assert drafts.get(db, SLOT) == ("kept", 1)


@on_both
def test_any_text_comes_back_as_it_went_in(store):
    text = "\ufeffa\x00b\r\n\ud800 ♞ \ud83d\ude00 '; --"
    with store.write() as db:
        drafts.save(db, SLOT, text)
    with store.read() as db:
        assert drafts.get(db, SLOT) == (text, 1)


@on_both
def test_writers_that_read_first_lose_no_update(store, open_store):
    def save(which):
        with which.write(LOCAL_LEARNER) as db:
            return drafts.save(db, SLOT, "x")

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(save, [store, open_store()] * 20)) == list(range(1, 41))


@on_both
def test_only_the_current_token_stores_a_verdict(store):
    row = submissions.SubmissionRow(LOCAL_LEARNER, new_id(), "p", "python", "", datetime.now(UTC))
    row = replace(row, token="first", lease=100)
    with store.write() as db:
        submissions.add(db, row)
        assert submissions.lapsed(db, 99, ()) == []
        assert submissions.lapsed(db, 101, ()) == [row]
        taken = submissions.take_over(db, row, 200)
        assert submissions.take_over(db, row, 200) is None
        assert not submissions.finish(db, row, {"by": "first"}, cancelled=False)
        assert submissions.finish(db, taken, {"by": "second"}, cancelled=False)
        assert not submissions.finish(db, taken, {"by": "again"}, cancelled=False)
        assert submissions.get(db, LOCAL_LEARNER, row.id).result == {"by": "second"}
        assert submissions.lapsed(db, 999, ()) == []


def test_a_database_that_turns_read_only_is_named(store):
    store._database._writer.connection.cursor().execute("PRAGMA query_only=ON")
    with pytest.raises(StoreError, match="Cannot write to the data folder"), store.write() as db:
        drafts.save(db, SLOT, "x")


@on_both
def test_a_failed_transaction_leaves_nothing_and_frees_its_key(store):
    with pytest.raises(ZeroDivisionError), store.write(LOCAL_LEARNER) as db:
        drafts.save(db, SLOT, "lost")
        raise ZeroDivisionError
    with store.write(LOCAL_LEARNER) as db:
        assert drafts.get(db, SLOT) is None
    store.close()
    with pytest.raises(StoreError, match="stopping"), store.write():
        pass


@on_both
def test_names_sort_by_their_bytes(store):
    names = ["B", "a", "a-b", "a-c", "a10", "a9", "ab", "é"]
    with store.write() as db:
        for name in reversed(names):
            drafts.save_cases(db, LOCAL_LEARNER, name, [])
        assert [row.problem for row in transfer.cases(db, LOCAL_LEARNER)] == names


@on_both
def test_a_name_with_nul_is_not_found(store):
    with store.write("key\0\ud800") as db:
        drafts.save(db, SLOT, "x")
        assert drafts.get(db, replace(SLOT, problem=SLOT.problem + "\0")) is None


@on_both
def test_processes_that_start_at_once_migrate_once_and_lose_no_update(tmp_path, first_schema):
    code = """if True:
        import pathlib, sys
        from concurrent.futures import ThreadPoolExecutor
        from judge.store import Store, drafts

        def save(_):
            with store.write("local") as db:
                return drafts.save(db, drafts.Slot("local", "p", "python", ""), "x")

        print(flush=True)
        sys.stdin.read()
        store = Store(pathlib.Path(sys.argv[1]), sys.argv[2])
        print(*ThreadPoolExecutor(32).map(save, range(100)))
    """
    command = [sys.executable, "-c", code, tmp_path, first_schema.url or ""]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for each in one, other:
            each.stdout.readline()
        for each in one, other:
            each.stdin.close()
        revisions = (one.stdout.read() + other.stdout.read()).split()
    assert sorted(map(int, revisions)) == list(range(1, 201))
