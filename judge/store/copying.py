"""Copies a whole installation from SQLite to PostgreSQL."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Table, func, select

from judge.store.database import LOCAL_LEARNER, Store
from judge.store.errors import StoreError
from judge.store.models import learners, metadata

_BATCH = 500


def copy_all(source: Store, target: Store) -> dict[str, int]:
    """Copies every table or none, and gives each one's number of rows."""
    tables = metadata.sorted_tables
    expected: dict[str, int] = {}
    with target.write() as db, closing(_batches(source, expected)) as batches:
        names = ", ".join(map(db.dialect.identifier_preparer.format_table, tables))
        db.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        # The migrations add the local learner, and nothing else.
        others = select(learners).where(learners.c.id != LOCAL_LEARNER).limit(1)
        if db.scalar(others) or any(_count(db, each) for each in tables if each is not learners):
            raise StoreError(
                f"There is already data in {target.place}. Nothing was copied. "
                "Give the URL of a new, empty database."
            )
        db.execute(learners.delete())
        for table, rows in batches:
            db.execute(table.insert(), rows)
        for table in tables:
            if (found := _count(db, table)) != expected[table.name]:
                raise StoreError(
                    f"{found:,} of the {expected[table.name]:,} rows of {table.name} arrived in "
                    f"{target.place}, so nothing was copied."
                )
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                db.execute(select(func.setval(sequence, func.max(serial))))
        db.exec_driver_sql(f"ANALYZE {names}")
    return expected


def _batches(
    source: Store, counts: dict[str, int]
) -> Generator[tuple[Table, list[dict[str, Any]]], None, None]:
    """A generator, so that the target's failures are not blamed on the source."""
    with source.snapshot() as db:
        for table in metadata.sorted_tables:
            counts[table.name] = _count(db, table)
            for rows in db.execute(select(table)).partitions(_BATCH):
                yield table, [row._asdict() for row in rows]


def _count(db: Connection, table: Table) -> int:
    return db.execute(select(func.count()).select_from(table)).scalar_one()
