"""One way to the data, whichever database holds it."""

import os
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from judge.store.errors import StoreError
from judge.store.sqlite import FILE_NAME, Sqlite, explain

if TYPE_CHECKING:
    from judge.store.postgres import Postgres

LOCAL_LEARNER = "local"


class Store:
    """The database, made or migrated as needed. Safe to share between threads.

    It is PostgreSQL if there is a `url`, and otherwise SQLite in `folder`.
    """

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self.folder = folder.absolute()
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise explain(error, self.folder) from error
        self._database = _postgres(url) if url else Sqlite(self.folder)
        self.shared = bool(url)  # Whether other servers are expected to use it at the same time.
        self.place = self._database.place  # Completes "kept in ...", and holds no password.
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

    def close(self) -> None:
        self._database.close()


def look_for(folder: Path, url: str | None = None) -> tuple[str, bool]:
    """Where a `Store` would keep its data, and whether one has. Makes and migrates nothing."""
    if not url:
        return str(folder), os.path.isfile(folder / FILE_NAME)
    with closing(_postgres(url)) as database:
        return database.place, database.check()


def _postgres(url: str) -> "Postgres":
    try:
        from judge.store.postgres import Postgres
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs psycopg, which is not installed. Start with scripts/run, "
            'or run `pip install ".[scale]"` in the folder of Knight School.'
        ) from error
    return Postgres(url)
