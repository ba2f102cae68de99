"""Reaching a PostgreSQL server. No message made here holds any part of the password."""

import os
import re
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import StrDumperUnknown

from judge.store.errors import StoreAway, StoreError

# The URL may set each of these otherwise. They find a vanished server within about 20 seconds.
_DEFAULTS = {
    "application_name": "knightschool",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 2,
    "tcp_user_timeout": 20_000,
}
_MALFORMED = (
    "The database URL is malformed. It must be like postgresql://user:password@host/database, "
    "with @ / % ? and # in the password written as %40 %2F %25 %3F and %23."
)


class _Name(StrDumperUnknown):
    """A name with NUL or a lone surrogate is looked for and not found, rather than refused.

    Text that is kept does not pass through here: see `columns`.
    """

    def dump(self, obj: str) -> Buffer:
        return obj.encode("utf-8", "backslashreplace").replace(b"\0", b"\\x00")


class Address:
    def __init__(self, url: str) -> None:
        rest = url.partition("://")[2]
        try:
            given = conninfo_to_dict(f"postgresql://{rest}")
        except (psycopg.Error, ValueError):
            raise StoreError(_MALFORMED) from None  # libpq quotes what it cannot read.
        host, port, name = (
            str(given.get(key) or os.environ.get(variable, ""))
            for key, variable in (("host", "PGHOST"), ("port", "PGPORT"), ("dbname", "PGDATABASE"))
        )
        # An unescaped @ or / moves a piece of the password into one of these.
        if "@" in host + name or not re.fullmatch("[0-9,]*", port):
            raise StoreError(_MALFORMED)
        server = (host or "this machine") + (f":{port}" if port else "")
        self.place = " ".join(filter(None, ["the PostgreSQL database", name, "on", server]))
        self._options: dict[str, Any] = _DEFAULTS | given | {"client_encoding": "UTF8"}

    def connect(self) -> psycopg.Connection[Any]:
        # Behind a pooler, a prepared statement would stay on a connection that others get next.
        connection = psycopg.connect(autocommit=True, prepare_threshold=None, **self._options)
        encoding = connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            connection.close()
            raise StoreError(
                f"Cannot use {self.place}: its encoding is {encoding}, not UTF8. "
                "Make one with `createdb --encoding UTF8 --template template0 NAME`."
            )
        connection.adapters.register_dumper(str, _Name)
        return connection

    def explain(self, error: BaseException) -> StoreError:
        code = getattr(error, "sqlstate", None) or ""
        cause = str(error).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:")
        cause = cause.strip().rstrip(".")
        if code in ("55P03", "40P01"):
            return StoreAway(f"Something else holds a lock in {self.place}. Try again.")
        if code == "53100":
            return StoreError(f"The disk of {self.place} is full. Free some space and try again.")
        if code == "42501":
            return StoreError(f"Cannot use {self.place}: {cause}. Make the URL's user its owner.")
        if not code or code.startswith(("08", "57P", "25P03")):
            return StoreAway(
                f"No connection to {self.place}: {cause}. "
                "Try again; if it lasts, check the server and the database URL."
            )
        return StoreError(f"Cannot use {self.place}: {cause}.")
