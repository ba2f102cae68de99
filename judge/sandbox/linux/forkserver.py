"""A sandbox whose processes are forks of one warm Python."""

import json
import os
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from judge.sandbox.linux import readable, seccomp
from judge.sandbox.linux.child import Child
from judge.sandbox.linux.server import Server
from judge.sandbox.process import SandboxError

# Enough to judge a submission and to confirm, shrink and diagnose its failure with no fork.
_SPARES = 6
_RESTOCK_SECONDS = 0.006
# Stacks take address space long before they take memory. The host watches real memory.
_STACK_ROOM_MB = 1280


class ForkServer:
    """Keeps a few children waiting, already confined.

    `driver` is a module that has `prepare()`, called once in the server, and
    `main(channel_in, channel_out)`, called in each child once it is confined. `modules` are loaded
    first, by name and file, since the server has no access to installed packages.
    """

    def __init__(self, driver: Path, modules: Mapping[str, Path], private: Iterable[Path]) -> None:
        library = readable.without(readable.python_paths(), private)
        self._server = Server(
            {
                "driver": str(driver),
                "modules": {name: str(path) for name, path in modules.items()},
                "grants": {"read": list(map(str, library)), "list": [os.path.dirname(os.__file__)]},
                "filter": seccomp.build_filter().hex(),
            }
        )
        self._lock = threading.Lock()
        self._spares: deque[Child] = deque()

    @property
    def description(self) -> str:
        return self._server.description

    def start(self, memory_mb: int) -> Child:
        request = _request(memory_mb)
        # Each spare may have died while it waited, and so may the server.
        for _ in range(_SPARES + 1):
            with suppress(SandboxError):
                return self._start(request)
        return self._start(request)

    def stock_up(self, memory_mb: int) -> None:
        if 0 < len(self._spares) < _SPARES - 1:
            # Several children starting at once would take the cores from the storing of a verdict.
            threading.Timer(_RESTOCK_SECONDS, self._restock, [memory_mb]).start()
        else:
            self._restock(memory_mb)

    def rest(self) -> None:
        """Its spares share the server's memory, so they stay."""

    def close(self) -> None:
        self._server.close()
        with self._lock:
            while self._spares:
                self._spares.pop().close()

    def _restock(self, memory_mb: int) -> None:
        # A failure here is met, and dealt with, by the next start.
        with self._lock, suppress(OSError, SandboxError):
            while len(self._spares) < _SPARES:
                self._spares.append(self._server.fork(_request(memory_mb)))

    def _start(self, request: bytes) -> Child:
        with self._lock:
            while self._spares and self._spares[0].request != request:
                self._spares.popleft().close()
            child = self._spares.popleft() if self._spares else self._server.fork(request)
        child.attach()
        return child


def _request(memory_mb: int) -> bytes:
    return json.dumps({"limits": {"AS": (memory_mb + _STACK_ROOM_MB) * 2**20}}).encode()
