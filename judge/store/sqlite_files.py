"""Watches over SQLite's files, where SQLite itself would go on without a word."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from judge.store.errors import StoreError

FILE_NAME = "knightschool.db"
LOG_NAME = f"{FILE_NAME}-wal"
# There while a first start makes the database, which is empty for a moment.
MAKING_NAME = f"{FILE_NAME}-making"
_SMALLEST_PAGE = 512
_COARSEST_SECONDS = 2
# A stamp counts seconds from 2020, to fit 31 bits.
_STAMP_EPOCH = 1_577_836_800


def refuse_emptied(folder: Path) -> None:
    """SQLite would take an empty file for a new database, and delete the log beside it."""
    database = folder / FILE_NAME
    # Asked twice, as another first start may have finished in between.
    if _is_emptied(database) and not (folder / MAKING_NAME).exists() and _is_emptied(database):
        raise StoreError(
            f"The database {database} is empty or cut short, as after a failed copy. "
            "Restore it from a backup, or delete it to start a new record."
        )


def mark_if_new(folder: Path) -> None:
    """Lets the database be empty until `unmark`, in this start or, if it is killed, a later one."""
    if not (folder / FILE_NAME).exists():
        (folder / MAKING_NAME).touch()


def unmark(folder: Path) -> None:
    (folder / MAKING_NAME).unlink(missing_ok=True)


def stamp(db: Connection) -> None:
    """Each start raises this number, so a lower one is from an older copy of the database."""
    last = db.exec_driver_sql("PRAGMA user_version").scalar_one()
    db.exec_driver_sql(f"PRAGMA user_version={max(last + 1, int(time.time()) - _STAMP_EPOCH)}")


class OpenFiles:
    """The files in use. Once one is deleted or replaced, writes still succeed, and are lost."""

    def __init__(self, folder: Path) -> None:
        self._database = folder / FILE_NAME
        self._opened = {file: _identity(file) for file in (self._database, folder / LOG_NAME)}
        self._stamp = self._stamp_in_file() or 0
        self._checked_at: int | None = None
        self._lost = False

    def are_moved(self) -> bool:
        return any(_identity(file) != opened for file, opened in self._opened.items())

    def are_lost(self) -> bool:
        """Stays true, whatever is put back."""
        if not self._lost and (self.are_moved() or self._is_overwritten()):
            self._lost = True
        return self._lost

    def _is_overwritten(self) -> bool:
        status = _status(self._database)
        if status is None or status.st_size < _SMALLEST_PAGE:
            return True
        if status.st_ctime_ns == self._checked_at or (found := self._stamp_in_file()) is None:
            return False
        # A file's clock is coarse, so a second change soon after may not move it.
        if time.time() - status.st_ctime > _COARSEST_SECONDS:
            self._checked_at = status.st_ctime_ns
        return found < self._stamp

    def _stamp_in_file(self) -> int | None:
        """Past the log and the caches. None if it cannot be read, as during a checkpoint."""
        # Not with `open`: closing that file would drop this process's locks on the database.
        address = f"{self._database.as_uri()}?mode=ro&immutable=1"
        try:
            with closing(sqlite3.connect(address, uri=True)) as db:
                return int(db.execute("PRAGMA user_version").fetchone()[0])
        except sqlite3.DatabaseError:
            return None


def _status(file: Path) -> os.stat_result | None:
    try:
        return file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None


def _identity(file: Path) -> tuple[int, int] | None:
    status = _status(file)
    return None if status is None else (status.st_dev, status.st_ino)


def _is_emptied(database: Path) -> bool:
    status = _status(database)
    return status is not None and status.st_size < _SMALLEST_PAGE
