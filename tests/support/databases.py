"""Marks that choose the database behind the `database_url` fixture, and ways to look inside."""

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from judge import paths
from judge.store import FILE_NAME
from judge.store.models import metadata

on_both = pytest.mark.parametrize("database", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("database", ["postgres"])


def tables(store):
    with store.read() as db:
        return {
            name: db.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


class FirstSchema:
    def __init__(self, folder, url):
        self.url = url
        address = url.replace(":", "+psycopg:", 1) if url else f"sqlite:///{folder / FILE_NAME}"
        self.connect = create_engine(address, poolclass=NullPool).begin
        with self.connect() as db:
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", str(paths.MIGRATIONS))
            command.upgrade(config, "0001")
