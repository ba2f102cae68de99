"""Connections and transactions on PostgreSQL, which several processes share."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from weakref import WeakValueDictionary

import psycopg
from sqlalchemy import Connection, create_engine, exc, inspect, text

from judge.store import schema
from judge.store.errors import STOPPING, StoreAway, StoreError
from judge.store.models import metadata
from judge.store.postgres_address import Address
from judge.store.turns import Turns

CONNECTIONS = 16
# The server ends the transaction of a process that has frozen or vanished, and so frees its locks.
# Each transaction sets these for itself: behind a pooler, the next may run in another session.
_SETTINGS = (
    "SET LOCAL idle_in_transaction_session_timeout = '60s'; SET LOCAL tcp_keepalives_idle = 10; "
    "SET LOCAL tcp_keepalives_interval = 5; SET LOCAL tcp_keepalives_count = 2; "
    "SET LOCAL lock_timeout = {milliseconds}"
)
# At any stricter level, reads would show the moment before a lock was granted.
_LATEST = "READ COMMITTED"
# Locks named by two numbers are apart from those named by one, as the keys of `write` are.
_MIGRATION_LOCK = "SET LOCAL lock_timeout = '10min'; SELECT pg_advisory_xact_lock(8197, 1)"
# It changes no row, but is refused by a read-only server, or without the right to write.
_TRIAL_WRITE = "SET LOCAL lock_timeout = '50ms'; UPDATE submissions SET lease = lease WHERE false"
_NOT_BYTEWISE = text(
    "SELECT table_name, column_name, character_maximum_length FROM information_schema.columns "
    "WHERE table_schema = current_schema() AND data_type = 'character varying' "
    "AND collation_name IS DISTINCT FROM 'C'"
)


class Postgres:
    def __init__(self, url: str, wait_seconds: float) -> None:
        self._address, self._wait_seconds = Address(url), wait_seconds
        self.place = self._address.place
        self._engine = create_engine(
            "postgresql+psycopg://",
            creator=self._address.connect,
            # Transactions are begun by hand, so that BEGIN and the settings go in one message.
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=self._wait_seconds,
            pool_pre_ping=True,
            pool_use_lifo=True,
            hide_parameters=True,
            use_native_hstore=False,
        )
        self._settings = _SETTINGS.format(milliseconds=round(wait_seconds * 1000))
        self._closed = False
        self._turns: WeakValueDictionary[str, Turns] = WeakValueDictionary()
        self._turns_lock = threading.Lock()

    def check(self) -> bool:
        """Whether Knight School's tables are there. Refuses a database that it cannot use."""
        with self._explained(setting_up=True), self._engine.connect() as db:
            db.exec_driver_sql(f"BEGIN; {self._settings}")
            self._is_current(db)
            if db.scalar(text("SHOW transaction_read_only")) == "on":
                raise StoreError(f"Cannot use {self.place}: it is read-only.")
            return inspect(db).has_table("alembic_version")

    def prepare(self) -> None:
        self.check()
        with self._explained(setting_up=True), self.write() as db:
            db.exec_driver_sql(_MIGRATION_LOCK)
            if not self._is_current(db):
                schema.migrate(db)
                _sort_bytewise(db)

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction(_LATEST)

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._transaction("REPEATABLE READ READ ONLY")

    @contextmanager
    def write(self, key: str | None = None) -> Iterator[Connection]:
        lock = "" if key is None else f"; SELECT pg_advisory_xact_lock({_number(key)})"
        turn = nullcontext() if key is None else self._turn(key)
        with turn, self._transaction(_LATEST, lock) as db:
            yield db
            # After a failure that the caller caught, COMMIT would roll back and say nothing.
            if db.connection.pgconn.transaction_status != psycopg.pq.TransactionStatus.INTRANS:
                raise StoreError(f"Nothing was saved in {self.place}: a statement failed.")
            db.commit()

    def try_writing(self) -> None:
        # A lock on the table is another writer at work. The pool rolls the transaction back.
        with self.read() as db, suppress(psycopg.errors.LockNotAvailable):
            db.connection.cursor().execute(_TRIAL_WRITE)

    def close(self) -> None:
        self._closed = True
        self._engine.dispose()

    @contextmanager
    def _transaction(self, level: str, then: str = "") -> Iterator[Connection]:
        """The pool rolls it back, unless it has been committed."""
        if self._closed:
            raise StoreError(STOPPING)
        try:
            with self._explained(), self._engine.connect() as db:
                db.exec_driver_sql(f"BEGIN ISOLATION LEVEL {level}; {self._settings}{then}")
                yield db
        finally:
            if self._closed:
                self._engine.dispose()

    def _is_current(self, db: Connection) -> bool:
        return schema.is_current(db, self.place, "Upgrade Knight School on this machine.")

    def _turn(self, key: str) -> AbstractContextManager[None]:
        """Threads queue here with no connection, so one learner's flood cannot take them all."""
        with self._turns_lock:
            return self._turns.setdefault(key, Turns(self._wait_seconds, self._locked)).take()

    def _locked(self) -> StoreError:
        return self._address.explain(psycopg.errors.LockNotAvailable())

    @contextmanager
    def _explained(self, setting_up: bool = False) -> Iterator[None]:
        try:
            yield
        except exc.TimeoutError:
            raise StoreAway(
                f"All {CONNECTIONS} connections to {self.place} are busy. Try again."
            ) from None
        except exc.DBAPIError as error:
            in_query = isinstance(error, exc.IntegrityError | exc.ProgrammingError)
            denied = isinstance(error.orig, psycopg.errors.InsufficientPrivilege)
            if in_query and not (denied or setting_up):
                raise
            raise self._address.explain(error.orig or error) from error
        except psycopg.Error as error:
            raise self._address.explain(error) from error


def _number(key: str) -> int:
    digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).digest()
    return int.from_bytes(digest[:8]) >> 1


def _sort_bytewise(db: Connection) -> None:
    """Names and ids then sort as in SQLite and in Python, whatever the database's language."""
    quote = db.dialect.identifier_preparer.quote
    for table, column, length in db.execute(_NOT_BYTEWISE).all():
        if table in metadata.tables:
            kind = f"varchar({length})" if length else "varchar"
            db.exec_driver_sql(
                f'ALTER TABLE {quote(table)} ALTER {quote(column)} TYPE {kind} COLLATE "C"'
            )
