"""Starts the fork server, replaces it if it dies, and keeps a few confined children waiting."""

import json
import os
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from judge.sandbox.linux import readable, seccomp, zygote
from judge.sandbox.linux.child import Child
from judge.sandbox.process import SandboxError

# Enough to judge a submission and to confirm, shrink and diagnose its failure with no fork.
_SPARES = 4
_START_SECONDS = 60


class ForkServer:
    """A sandbox whose processes are forks of one warm Python.

    `driver` is a module that has `prepare()`, called once in the server, and
    `main(channel_in, channel_out)`, called in each child once it is confined. `modules` are loaded
    first, by name and file, since the server has no access to installed packages.
    """

    def __init__(self, driver: Path, modules: Mapping[str, Path], private: Iterable[Path]) -> None:
        hidden = [*private, *readable.installed_packages()]
        self._config = {
            "driver": str(driver),
            "modules": {name: str(path) for name, path in modules.items()},
            "readable": [str(path) for path in readable.without(readable.python_paths(), hidden)],
            "listable": [os.path.dirname(os.__file__)],
            "filter": seccomp.build_filter().hex(),
            "own_pid_mark": seccomp.OWN_PID,
        }
        self._lock = threading.Lock()
        self._spares: deque[Child] = deque()
        self._closed = False
        self._launch()

    @property
    def description(self) -> str:
        return f"Landlock (ABI {self._landlock}), seccomp and resource limits"

    def start(self, memory_mb: int) -> Child:
        # Each spare may have died while it waited, and so may the server.
        for tries_left in reversed(range(_SPARES + 2)):
            child = None
            try:
                child = self._next_child(memory_mb)
                child.attach()
            except (OSError, SandboxError) as error:
                if child:
                    child.close()
                if self._closed or not tries_left:
                    raise SandboxError(str(error)) from error
            else:
                return child
        raise AssertionError

    def stock_up(self, memory_mb: int) -> None:
        # A failure here is met, and dealt with, by the next start.
        with self._lock, suppress(OSError):
            while len(self._spares) < _SPARES:
                self._spares.append(Child(self._socket, memory_mb))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _next_child(self, memory_mb: int) -> Child:
        with self._lock:
            if self._closed:
                raise SandboxError("the judge is shutting down")
            if self._process.poll() is not None:
                self._stop()
                self._launch()
            while self._spares and self._spares[0].memory_mb != memory_mb:
                self._spares.popleft().close()
            try:
                return self._spares.popleft() if self._spares else Child(self._socket, memory_mb)
            except ConnectionError:
                self._stop()
                raise

    def _launch(self) -> None:
        # A fixed hash seed makes the order of a set of strings, and so a failure, repeatable.
        environment = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"}
        if "LD_LIBRARY_PATH" in os.environ:
            environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, open(os.devnull, "r+b") as nowhere:
            self._process = subprocess.Popen(
                [sys.executable, "-s", "-S", "-P", "-Xutf8", zygote.__file__],
                stdin=theirs.fileno(),
                stdout=nowhere,
                stderr=nowhere,
                cwd="/",
                env=environment,
                start_new_session=True,
            )
        self._socket.settimeout(_START_SECONDS)
        reply = {"error": "the fork server did not start"}
        with suppress(OSError, ValueError):
            self._socket.send(json.dumps(self._config).encode())
            reply = json.loads(self._socket.recv(4096))
        if "error" in reply:
            self._stop()
            raise SandboxError(reply["error"])
        self._landlock = reply["landlock"]

    def _stop(self) -> None:
        while self._spares:
            self._spares.pop().close()
        self._socket.close()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
