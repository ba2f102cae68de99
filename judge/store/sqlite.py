"""Connections and transactions on SQLite."""

import errno
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, exc, inspect, text

from judge.store import schema
from judge.store.backup import back_up
from judge.store.errors import STOPPING, StoreError

FILE_NAME = "knightschool.db"
_BUSY_SECONDS = 10


class Sqlite:
    def __init__(self, folder: Path) -> None:
        self.folder, self.place = folder, str(folder)
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.folder / FILE_NAME)),
            creator=self._connect,
            max_overflow=-1,
        )
        # Threads queue here for the one writing connection: SQLite's own lock is waited for by
        # sleeping, which costs milliseconds.
        self._writing = threading.Lock()
        with self._explained():
            self._refuse_newer_after_a_crash()
            self._writer = self._engine.connect()

    def prepare(self) -> None:
        with self._explained():
            current = self._is_current(self._writer)
            self._use_wal()
            # A migration that rebuilds a table would otherwise cascade into others.
            self._writer.exec_driver_sql("PRAGMA foreign_keys=OFF")
            self._writer.commit()
        # Entered even with nothing to migrate, so that a read-only database is found out now.
        with self.write() as db:
            # Asked again, as another start may have migrated it while this one waited.
            if not current and not self._is_current(db):
                if inspect(db).has_table("alembic_version"):
                    revision = db.scalar(text("SELECT version_num FROM alembic_version"))
                    back_up(self.folder / FILE_NAME, revision)
                schema.migrate(db)
        self._writer.exec_driver_sql("PRAGMA foreign_keys=ON")
        self._writer.commit()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._explained(), self._engine.connect() as db:
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.read() as db:
            db.exec_driver_sql("BEGIN")
            yield db

    @contextmanager
    def write(self, key: str | None = None) -> Iterator[Connection]:
        """SQLite has one writer at a time, whatever the key."""
        with self._writing, self._explained():
            db = self._writer
            if db.closed:
                raise StoreError(STOPPING)
            try:
                db.begin()
                # IMMEDIATE, as a transaction that reads first cannot wait for the write lock
                # later. Sent straight to the driver, as this is on the way to every verdict.
                db.connection.cursor().execute("BEGIN IMMEDIATE")
                yield db
                db.commit()
            except BaseException:
                db.rollback()
                # After a failed commit, SQLAlchemy takes the transaction to be over.
                db.connection.rollback()
                raise

    def close(self) -> None:
        with self._writing:
            self._writer.close()
            self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.folder / FILE_NAME,
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        for pragma in ("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _refuse_newer_after_a_crash(self) -> None:
        # Closing an ordinary connection would fold a left-over log into the database.
        database = self.folder / FILE_NAME
        if database.exists() and database.with_name(f"{FILE_NAME}-wal").exists():
            address = f"{database.as_uri()}?mode=ro"
            engine = create_engine(
                self._engine.url,
                creator=lambda: sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True),
                poolclass=NullPool,
            )
            with engine.connect() as db:
                self._is_current(db)

    def _is_current(self, db: Connection) -> bool:
        return schema.is_current(db, self.place, "Upgrade, or choose another folder with --data.")

    def _use_wal(self) -> None:
        # SQLite does not wait for this lock, which two first starts at once contend for.
        deadline = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self._writer.exec_driver_sql("PRAGMA journal_mode=WAL").close()
                return
            except exc.OperationalError as error:
                busy = getattr(error.orig, "sqlite_errorname", "") == "SQLITE_BUSY"
                if not busy or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError):
            raise  # A fault in a query, not in the learner's disk.
        except exc.DatabaseError as error:
            raise explain(error.orig or error, self.folder) from error
        except (OSError, sqlite3.DatabaseError) as error:
            raise explain(error, self.folder) from error


def explain(error: BaseException, folder: Path) -> StoreError:
    code = getattr(error, "sqlite_errorname", "")
    if code == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return StoreError(f"The disk that holds {folder} is full. Free some space and try again.")
    if code.startswith("SQLITE_IOERR"):
        return StoreError(
            f"Cannot use the database in {folder}: the disk is full or failing. "
            "Free some space and try again."
        )
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return StoreError(
            f"The database in {folder} is damaged ({error}). "
            "Restore it from a backup, or choose another folder with --data."
        )
    if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return StoreError(f"Another program has locked the database in {folder}. Try again.")
    if isinstance(error, OSError) or code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        cause = getattr(error, "strerror", None) or error
        return StoreError(
            f"Cannot write to the data folder {folder} ({cause}). "
            "Make it writable, or choose another with --data."
        )
    return StoreError(f"The database in {folder} failed: {error}")
