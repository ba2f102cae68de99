"""Marks that choose the database behind the `database_url` fixture, and a view of all of one."""

import pytest

from judge.store.models import metadata

on_both = pytest.mark.parametrize("database", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("database", ["postgres"])


def tables(store):
    with store.read() as db:
        return {
            name: db.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }
