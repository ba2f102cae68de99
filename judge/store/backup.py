"""A copy of the database as it was before a migration."""

import sqlite3
from contextlib import closing
from pathlib import Path


def back_up(database: Path, revision: str) -> None:
    """Copies what is committed, including what is still in the write-ahead log."""
    target = database.with_name(f"{database.stem}.{revision}.backup")
    partial = target.with_suffix(".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(database)) as old, closing(sqlite3.connect(partial)) as copy:
            old.backup(copy)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
