"""A real server on a loopback port, and a client of it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import IO, Any

from judge import paths
from judge.catalog import load_problem
from judge.catalog.mistakes import read_mistakes

OPEN_BOARD, LARGE_BOARD = "minimum-knight-moves", "knight-shortest-path"


def sample(slug: str, name: str) -> str:
    """A solution by its file's name, or a known mistake by the name that its file would have."""
    file = paths.PROBLEMS / slug / "solutions" / name
    if file.exists():
        return file.read_text(encoding="utf-8")
    mistakes = read_mistakes(load_problem(paths.PROBLEMS / slug))
    assert mistakes, f"{slug} has no {name}"
    return {each.name: each.source for each in mistakes.programs}[file.stem]


class Client:
    """One kept-alive connection, as a browser has. Any error status ends the benchmark."""

    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=300)

    def request(self, method: str, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        self._connection.request(method, path, data, {"Content-Type": "application/json"})
        answer = self._connection.getresponse()
        content = answer.read()
        if answer.status >= 400:
            raise RuntimeError(f"{method} {path}: {answer.status} {content!r}")
        return content

    def submit(self, slug: str, source: str, verdict: str, language: str = "python") -> Any:
        path = f"/api/v1/problems/{slug}/submissions?wait=120"
        result = json.loads(self.request("POST", path, {"language": language, "source": source}))
        if result["verdict"] != verdict:
            raise RuntimeError(f"expected {verdict}, got {result}")
        return result


@dataclass(frozen=True)
class Server:
    pid: int
    port: int


@contextmanager
def data_folder() -> Iterator[Path]:
    # /tmp is often in memory, where a commit would cost nothing.
    with tempfile.TemporaryDirectory(dir="/var/tmp" if os.path.isdir("/var/tmp") else None) as name:
        yield Path(name)


@contextmanager
def serving(
    data: Path, settings: Mapping[str, str] | None = None, log: IO[bytes] | None = None
) -> Iterator[Server]:
    """Yields once the server can judge."""
    command = [sys.executable, "-m", "judge.cli", "serve", "--no-browser", "--port", "0"]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("KNIGHTSCHOOL_")}
    # A second start has its bytecode.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    environment.update(settings or {})
    with subprocess.Popen(
        [*command, "--data", data], env=environment, stdout=subprocess.PIPE, stderr=log, text=True
    ) as process:
        try:
            assert process.stdout
            server = Server(process.pid, int(process.stdout.readline().rpartition(":")[2]))
            Client(server.port).request("GET", "/healthz")
            yield server
        finally:
            process.terminate()
