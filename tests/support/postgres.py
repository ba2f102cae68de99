"""A real PostgreSQL server on loopback, for tests and benchmarks."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

_PATIENCE = 60


class Postgres:
    """`with Postgres() as server:` gives a server of its own, which is gone after the block.

    Its databases sort text as English does ("a" before "B"), like most hosts' and unlike SQLite.
    """

    def __init__(self, fsync: bool = True) -> None:
        self.password = secrets.token_hex(12)
        self._fsync = fsync
        self._numbers = itertools.count(1)
        self._process: subprocess.Popen[bytes] | None = None

    @staticmethod
    def missing() -> str | None:
        """A reason to skip, or None if PostgreSQL is installed."""
        return None if _programs() else "PostgreSQL's initdb is not installed"

    def __enter__(self) -> "Postgres":
        self.folder = Path(tempfile.mkdtemp(prefix="knightschool-postgres-"))
        try:
            self._initialise()
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port: int = free.getsockname()[1]
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self.folder, ignore_errors=True)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://knight:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, template: str | None = None, options: str = "") -> str:
        """The URL of an empty database, or of a copy of the idle one at the URL `template`."""
        name = f"school_{next(self._numbers)}"
        if template:
            options += f" TEMPLATE {template.rpartition('/')[2]}"
        self._execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def drop_connections(self) -> int:
        """Ends every client's connection, and says how many there were."""
        return self._execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )

    def start(self) -> None:
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._fsync else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self._process = self._spawn("postgres", *options)
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                self._execute("SELECT 1")
                return
            except psycopg.OperationalError:
                if self._process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"PostgreSQL did not start:\n{self.log()}") from None
                time.sleep(0.03)

    def stop(self, how: int = signal.SIGINT) -> None:
        """SIGINT is PostgreSQL's orderly stop, and SIGQUIT its imitation of a crash."""
        if self._process:
            self._process.send_signal(how)
            self._process.wait(_PATIENCE)
            self._process = None

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def _initialise(self) -> None:
        (self.folder / "password").write_text(self.password)
        if user := _user():
            for path in self.folder, self.folder / "password":
                os.chown(path, user, user)
        initdb = self._spawn(
            "initdb",
            *("--username=knight", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"),
        )
        if initdb.wait():
            raise RuntimeError(f"initdb failed:\n{self.log()}")

    def _spawn(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        programs, user = _programs(), _user()
        if programs is None:
            raise RuntimeError(self.missing())
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                [programs / program, "-D", self.folder / "data", *arguments],
                cwd=self.folder,
                env={"LC_ALL": "C", "PATH": os.defpath},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                user=user,
                group=user,
                extra_groups=[] if user else None,
            )

    def _execute(self, statement: str) -> int:
        with psycopg.connect(self.url(), autocommit=True, connect_timeout=_PATIENCE) as db:
            return db.execute(statement.encode()).rowcount


def _programs() -> Path | None:
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((each.parent for each in debian), key=lambda b: float(b.parent.name), default=None)


def _user() -> int | None:
    """PostgreSQL refuses to run as root, who therefore runs it as `nobody`."""
    return 65534 if os.geteuid() == 0 else None
