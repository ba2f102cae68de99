from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from sqlalchemy import Boolean, Date, Double, Integer, LargeBinary, String

from judge.store import Store, StoreError
from judge.store.columns import Json, Moment, UserText
from judge.store.copying import copy_all
from judge.store.models import learners, metadata
from tests.support.databases import tables

VALUES = {
    Boolean: True,
    Date: date(2026, 3, 2),
    Double: 1772452800.123456,
    Integer: -7,
    Json: {"big": 10**30, "odd": "\0\ud800"},
    LargeBinary: bytes(range(256)),
    Moment: datetime(2026, 3, 2, 1, 2, 3, 456789, UTC),
    String: "é ♞",
    UserText: "a\0b\r\n\ud800",
}


@pytest.fixture
def source(store):
    """A row in every table, and more learners than one batch holds."""
    with store.write() as db:
        for table in metadata.sorted_tables:
            db.execute(table.insert(), {each.name: VALUES[type(each.type)] for each in table.c})
        db.execute(learners.insert(), [{"id": str(n)} for n in range(1200)])
    return store


@pytest.fixture
def target(tmp_path, new_postgres_url):
    with closing(Store(tmp_path, new_postgres_url())) as store:
        yield store


def test_every_table_arrives_once(source, target):
    before = tables(source)
    assert copy_all(source, target) == {name: len(rows) for name, rows in before.items()}
    with pytest.raises(StoreError, match="already data in the PostgreSQL"):
        copy_all(source, target)
    assert tables(target) == tables(source) == before


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("CREATE RULE lose AS ON INSERT TO notes DO INSTEAD NOTHING", "0 of the 1 rows of notes"),
        ("ALTER TABLE notes ALTER problem TYPE varchar(1)", "PostgreSQL .* value too long"),
    ],
)
def test_a_copy_that_fails_leaves_the_target_empty(source, target, sabotage, cause):
    with target.write() as db:
        db.exec_driver_sql(sabotage)
    before = tables(target)
    with pytest.raises(StoreError, match=cause):
        copy_all(source, target)
    assert tables(target) == before
