"""Connections and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, exc, inspect, text

from judge.store import schema
from judge.store.backup import back_up
from judge.store.errors import StoreError, explain

FILE_NAME = "knightschool.db"
LOCAL_LEARNER = "local"
_BUSY_SECONDS = 10


class Store:
    """The database in a data folder, made or migrated as needed. Safe to share between threads."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self.folder = folder.absolute()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.folder / FILE_NAME)),
            creator=self._connect,
            max_overflow=-1,
        )
        # Threads queue here for the one writing connection: SQLite's own lock is waited for by
        # sleeping, which costs milliseconds.
        self._writing = threading.Lock()
        with self._explained():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._refuse_newer_after_a_crash()
            self._writer = self._engine.connect()
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._explained(), self._engine.connect() as db:
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `read`, but every query sees the same moment. It holds up no writer."""
        with self.read() as db:
            db.exec_driver_sql("BEGIN")
            yield db

    @contextmanager
    def write(self, learner: str | None = None) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with self._writing, self._explained():
            db = self._writer
            if db.closed:
                raise StoreError("The server is stopping. Try again once it is back.")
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
                schema.is_current(db)

    def _prepare(self) -> None:
        with self._explained():
            current = schema.is_current(self._writer)
            self._use_wal()
            # A migration that rebuilds a table would otherwise cascade into others.
            self._writer.exec_driver_sql("PRAGMA foreign_keys=OFF")
            self._writer.commit()
        # Entered even with nothing to migrate, so that a read-only database is found out now.
        with self.write() as db:
            # Asked again, as another start may have migrated it while this one waited.
            if not current and not schema.is_current(db):
                if inspect(db).has_table("alembic_version"):
                    revision = db.scalar(text("SELECT version_num FROM alembic_version"))
                    back_up(self.folder / FILE_NAME, revision)
                schema.migrate(db)
        self._writer.exec_driver_sql("PRAGMA foreign_keys=ON")
        self._writer.commit()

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
