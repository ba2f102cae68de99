"""A real Redis server and real `knightschool worker` processes, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import redis

from tests.support.server import KNIGHTSCHOOL, PATIENCE, ROOT, clean_environment


class _Process:
    """Started by `with`, and killed after the block."""

    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - closed by __exit__

    def __enter__(self) -> Any:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()

    @property
    def output(self) -> str:
        log = self._log.fileno()
        return os.pread(log, os.fstat(log).st_size, 0).decode(errors="replace")

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _spawn(self, command: list[str], ready: Callable[[], object], **options: Any) -> None:
        self._log.seek(0)
        self._log.truncate()
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": self._log}
        self.process = subprocess.Popen(command, stderr=self._log, **streams, **options)
        deadline = time.monotonic() + PATIENCE
        while not ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} did not start:\n{self.output}")
            time.sleep(0.02)


class Redis(_Process):
    """On loopback, with a password. It saves nothing, so a restart empties it.

    With a `certificate`, which has `key.pem` beside it, it speaks only TLS.
    """

    def __init__(self, certificate: Path | None = None) -> None:
        super().__init__()
        self.password = secrets.token_hex(12)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"
        self._listening = ["--port", str(self.port)]
        if certificate:
            self.url = f"{self.url.replace('redis', 'rediss', 1)}?ssl_ca_certs={certificate}"
            self._listening = [
                *("--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"),
                *("--tls-cert-file", str(certificate)),
                *("--tls-key-file", str(certificate.with_name("key.pem"))),
            ]

    @staticmethod
    def missing() -> str | None:
        return None if shutil.which("redis-server") else "redis-server is not installed"

    def start(self) -> None:
        options = ["--bind", "127.0.0.1", *self._listening, "--save", ""]
        command = ["redis-server", *options, "--requirepass", self.password]
        self._spawn(command, lambda: "Ready to accept" in self.output, cwd=tempfile.gettempdir())

    def client(self) -> Any:
        return redis.Redis.from_url(self.url, decode_responses=True)


class Worker(_Process):
    def __init__(self, broker: Redis, slots: int = 1, env: Mapping[str, object] | None = None):
        super().__init__()
        settings = {"KNIGHTSCHOOL_BROKER_URL": broker.url, "KNIGHTSCHOOL_WORKERS": slots}
        self._env = clean_environment(settings | dict(env or {}))

    def start(self) -> None:
        command = [*KNIGHTSCHOOL, "worker"]
        self._spawn(command, lambda: " at once." in self.output, env=self._env, cwd=ROOT)
