"""Connections and transactions on SQLite."""

import errno
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, exc, inspect, text

from judge.store import schema, sqlite_files
from judge.store.backup import back_up
from judge.store.errors import STOPPING, StoreAway, StoreError
from judge.store.sqlite_files import FILE_NAME, LOG_NAME, OpenFiles
from judge.store.turns import Turns


class Sqlite:
    def __init__(self, folder: Path, wait_seconds: float) -> None:
        self.folder, self.place, self._wait_seconds = folder, str(folder), wait_seconds
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.folder / FILE_NAME)),
            creator=self._connect,
            max_overflow=-1,
        )
        # Threads queue here for the one writing connection: SQLite's own lock is waited for by
        # sleeping, which costs milliseconds.
        busy = f"A long write is under way in the database in {folder}. Try again."
        self._turns = Turns(wait_seconds, lambda: StoreAway(busy))
        self._writing = self._turns.lock
        self._last_failure: str | None = None
        self._files: OpenFiles | None = None
        self._log_folded = False
        with self._explained():
            sqlite_files.refuse_emptied(folder)
            self._refuse_newer_after_a_crash()
            sqlite_files.mark_if_new(folder)
            self._writer = self._engine.connect()

    def prepare(self) -> None:
        with self._explained():
            current = self._is_current(self._writer)
            self._use_wal()
            sqlite_files.unmark(self.folder)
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
        # On a full disk, the record can still be read and exported.
        with suppress(StoreError, sqlite3.Error):
            with self.write() as db:
                sqlite_files.stamp(db)
            self._checkpoint("PASSIVE")
        self._files = OpenFiles(self.folder)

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
        with self._turns.take():
            try:
                with self._explained(), self._transaction() as db:
                    yield db
            except StoreError as error:
                self._last_failure = str(error)
                raise
            self._last_failure = None

    def try_writing(self) -> None:
        """Waits for no other writer: while there is one, the last write's outcome stands."""
        with self._explained():
            self._refuse_lost_files()
            wrote = self._write_if_free()
        if not wrote and (failure := self._last_failure):
            raise StoreError(failure)

    def scrub(self) -> None:
        """Rewrites the database, as free pages, the gaps in used ones and the log keep old text."""
        with self._turns.take(), self._explained():
            if self._writer.closed:
                raise StoreError(STOPPING)
            self._refuse_lost_files()
            self._writer.connection.cursor().execute("VACUUM")
            if not self._checkpoint("TRUNCATE"):
                raise StoreError("A long read was in the way. Stopping the server clears the log.")

    def close(self) -> None:
        with self._writing:
            if not self._writer.closed:
                with suppress(OSError):
                    self._fold_log_if_moved()
            self._writer.close()
            self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        db = self._writer
        if db.closed:
            raise StoreError(STOPPING)
        self._fold_log_if_moved()
        self._refuse_lost_files()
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
        self._refuse_lost_files()

    def _write_if_free(self) -> bool:
        if not self._writing.acquire(blocking=False):
            return False
        try:
            if self._writer.closed:
                raise StoreError(STOPPING)
            driver = self._writer.connection.cursor()
            driver.execute("PRAGMA busy_timeout=0").fetchall()
            try:
                with self._transaction() as db:
                    # Nothing reads this number, but setting it puts a page on the disk.
                    db.exec_driver_sql("PRAGMA application_id=0")
            finally:
                driver.execute(f"PRAGMA busy_timeout={self._wait_seconds * 1000:.0f}").fetchall()
            self._last_failure = None
            return True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return False
            raise
        finally:
            self._writing.release()

    def _refuse_lost_files(self) -> None:
        if self._files and self._files.are_lost():
            raise StoreError(
                f"The database in {self.folder} was deleted, moved or replaced while in use, so "
                "nothing can be saved. To keep the record that was open, try exporting it now "
                "from the Progress page. Then stop the server, restore any backup, and start it."
            )

    def _fold_log_if_moved(self) -> None:
        """Left as it is, the log would be applied to whichever database now has the name."""
        if not self._log_folded and self._files and self._files.are_moved():
            with suppress(sqlite3.Error):
                self._log_folded = self._checkpoint("TRUNCATE")

    def _checkpoint(self, mode: str) -> bool:
        """Copies the log into the database. False if another connection was in the way."""
        driver = self._writer.connection.cursor()
        return not driver.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()[0][0]

    def _connect(self) -> sqlite3.Connection:
        self._refuse_lost_files()
        connection = sqlite3.connect(
            self.folder / FILE_NAME,
            timeout=self._wait_seconds,
            isolation_level=None,
            check_same_thread=False,
        )
        for pragma in ("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _refuse_newer_after_a_crash(self) -> None:
        # Closing an ordinary connection would fold a left-over log into the database.
        database = self.folder / FILE_NAME
        if database.exists() and database.with_name(LOG_NAME).exists():
            address = f"{database.as_uri()}?mode=ro"
            engine = create_engine(
                self._engine.url,
                creator=lambda: sqlite3.connect(address, timeout=self._wait_seconds, uri=True),
                poolclass=NullPool,
            )
            with engine.connect() as db:
                self._is_current(db)

    def _is_current(self, db: Connection) -> bool:
        return schema.is_current(db, self.place, "Upgrade, or choose another folder with --data.")

    def _use_wal(self) -> None:
        # SQLite does not wait for this lock, which two first starts at once contend for.
        deadline = time.monotonic() + self._wait_seconds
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
