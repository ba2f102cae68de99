import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect

from judge.store import FILE_NAME, LOCAL_LEARNER, Store, StoreError, drafts, models
from tests.support.databases import on_both, on_postgres


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


@pytest.fixture
def first_release(tmp_path, first_schema):
    with first_schema.connect() as db:
        db.exec_driver_sql("""INSERT INTO saved_cases VALUES ('local', 'a-problem', '["[1]"]')""")
    return dump(tmp_path / FILE_NAME)


def test_the_database_is_backed_up_before_a_migration(tmp_path, first_release):
    for _ in range(2):
        with closing(Store(tmp_path)) as store, store.read() as db:
            assert drafts.get_cases(db, LOCAL_LEARNER, "a-problem") == ["[1]"]
    (backup,) = tmp_path.glob("*.backup")
    assert backup.name == "knightschool.0001.backup"
    assert dump(backup) == first_release != dump(tmp_path / FILE_NAME)


@on_both
def test_earlier_drafts_and_cases_open_with_a_revision(tmp_path, first_schema):
    with first_schema.connect() as db:
        db.exec_driver_sql("""INSERT INTO saved_cases VALUES ('local', 'p', '["[1]"]')""")
        slot = drafts.Slot(LOCAL_LEARNER, "p", "python", "check")
        db.execute(models.drafts.insert().values(**vars(slot), revision=7, source="pass"))
    with closing(Store(tmp_path, first_schema.url)) as store, store.read() as db:
        assert drafts.get_revised_cases(db, LOCAL_LEARNER, "p") == (["[1]"], 1)
        assert drafts.of_check(db, LOCAL_LEARNER, "p", "check") == [("python", "pass")]


def test_without_a_backup_there_is_no_migration(tmp_path, first_release):
    (tmp_path / "knightschool.0001.backup").mkdir()
    with pytest.raises(StoreError, match="Cannot write"):
        Store(tmp_path)
    assert dump(tmp_path / FILE_NAME) == first_release


@pytest.mark.parametrize("folder", ["closed", "crashed"])
def test_a_newer_database_is_refused_byte_for_byte_untouched(tmp_path, folder):
    with closing(Store(tmp_path / "closed")) as store:
        with store.write() as db:
            db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        shutil.copytree(store.folder, tmp_path / "crashed")

    def files():
        # The -shm file is an index in shared memory, which any reader builds anew.
        found = (tmp_path / folder).iterdir()
        return {each.name: each.read_bytes() for each in found if each.suffix != ".db-shm"}

    before = files()
    with pytest.raises(StoreError, match="newer release"):
        Store(tmp_path / folder)
    assert files() == before


@on_both
def test_a_snapshot_sees_one_moment(tmp_path, database_url):
    with closing(Store(tmp_path, database_url)) as store:
        with store.snapshot() as then:
            assert drafts.get_cases(then, LOCAL_LEARNER, "a-problem") == []
            with store.write() as db:
                drafts.save_cases(db, LOCAL_LEARNER, "a-problem", ["[1]"])
            assert drafts.get_cases(then, LOCAL_LEARNER, "a-problem") == []
        with store.read() as db:
            assert drafts.get_cases(db, LOCAL_LEARNER, "a-problem") == ["[1]"]


@on_postgres
def test_a_migration_that_fails_changes_nothing(tmp_path, first_schema):
    with first_schema.connect() as db:
        db.exec_driver_sql("CREATE TABLE mistakes (of_another_program text)")
        before = inspect(db).get_table_names()
    with pytest.raises(StoreError, match='"mistakes" already exists'):
        Store(tmp_path, first_schema.url)
    with first_schema.connect() as db:
        assert inspect(db).get_table_names() == before
        assert db.exec_driver_sql("TABLE alembic_version").all() == [("0001",)]


@on_postgres
def test_a_newer_postgres_database_is_refused_untouched(tmp_path, first_schema):
    with first_schema.connect() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        Store(tmp_path, first_schema.url)
    with first_schema.connect() as db:
        assert not inspect(db).has_table("notes")
        assert db.exec_driver_sql("TABLE alembic_version").all() == [("9999",)]
