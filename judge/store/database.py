"""One way to the data, whichever database holds it."""

import os
import time
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from judge.store.errors import StoreError
from judge.store.sqlite import Sqlite, explain
from judge.store.sqlite_files import FILE_NAME, refuse_emptied

if TYPE_CHECKING:
    from judge.store.postgres import Postgres

LOCAL_LEARNER = "local"


class Waits(NamedTuple):
    """In seconds."""

    for_lock: float = 10.0  # And for a free connection.
    # Anyone may ask for a trial write, and each one costs a flush to the disk.
    between_trials: float = 1.0


USUAL_WAITS = Waits()


class Store:
    """The database, made or migrated as needed. Safe to share between threads.

    It is PostgreSQL if there is a `url`, and otherwise SQLite in `folder`.
    """

    def __init__(self, folder: Path, url: str | None = None, waits: Waits = USUAL_WAITS) -> None:
        self.folder, self._waits = folder.absolute(), waits
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise explain(error, self.folder) from error
        wait = waits.for_lock
        self._database = _postgres(url, wait) if url else Sqlite(self.folder, wait)
        self.shared = bool(url)  # Whether other servers are expected to use it at the same time.
        self.place = self._database.place  # Completes "kept in ...", and holds no password.
        self._next_trial = 0.0
        try:
            self._database.prepare()
        except BaseException:
            self.close()
            raise

    def read(self) -> AbstractContextManager[Connection]:
        return self._database.read()

    def snapshot(self) -> AbstractContextManager[Connection]:
        """Like `read`, but every query sees the same moment. It holds up no writer."""
        return self._database.snapshot()

    def write(self, key: str | None = None) -> AbstractContextManager[Connection]:
        """One transaction, which is on disk when the block ends. They do not nest.

        Those with the same `key`, a learner or any other name, run one after another in all
        processes. With no key, count on no order: use statements that are safe by themselves.
        """
        return self._database.write(key)

    def try_writing(self) -> None:
        """Raises StoreError if writes are refused. It changes no data, and waits for no writer."""
        if time.monotonic() >= self._next_trial:
            self._database.try_writing()
            self._next_trial = time.monotonic() + self._waits.between_trials

    def scrub(self) -> None:
        """Leaves nothing that was deleted in SQLite's files. PostgreSQL vacuums by itself."""
        if isinstance(self._database, Sqlite):
            self._database.scrub()

    def close(self) -> None:
        self._database.close()


def look_for(folder: Path, url: str | None = None) -> tuple[str, bool]:
    """Where a `Store` would keep its data, and whether one has. Makes and migrates nothing."""
    if not url:
        if found := os.path.isfile(folder / FILE_NAME):
            refuse_emptied(folder)
        return str(folder), found
    with closing(_postgres(url, USUAL_WAITS.for_lock)) as database:
        return database.place, database.check()


def _postgres(url: str, wait_seconds: float) -> "Postgres":
    try:
        from judge.store.postgres import Postgres
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs psycopg, which is not installed. Start with scripts/run, "
            'or run `pip install ".[scale]"` in the folder of Knight School.'
        ) from error
    return Postgres(url, wait_seconds)
