"""A real PgBouncer on loopback, in transaction mode, in front of a test's PostgreSQL."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.processes import eventually


@contextmanager
def pooling(postgres):
    """Gives a function that turns a database's URL into its URL through the pooler."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("pgbouncer is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (postgres.folder / "users").write_text(f'"knight" "{postgres.password}"\n')
    (postgres.folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\n"
        # Few connections, taken in turn, so that a client seldom meets the same one twice.
        "default_pool_size = 3\nserver_round_robin = 1\n"
    )
    owner = postgres.folder.stat().st_uid
    for name in "users", "pgbouncer.ini":
        os.chown(postgres.folder / name, owner, -1)

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = [program, "--quiet", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=postgres.folder, user=owner) as process:
        try:
            assert eventually(listening)
            yield lambda url: url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
