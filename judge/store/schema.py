"""Brings a database to the current schema."""

from sqlalchemy import Connection, inspect, text

from judge import paths
from judge.store.errors import StoreError

# Every migration, oldest first. Listed here so that an ordinary start need not import Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008", "0009")


def is_current(db: Connection, place: str, remedy: str) -> bool:
    if not inspect(db).has_table("alembic_version"):
        return False
    revision = db.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise StoreError(f"The data in {place} is from a newer release of Knight School. {remedy}")
    return bool(revision == REVISIONS[-1])


def migrate(db: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
