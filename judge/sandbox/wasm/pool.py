"""A sandbox whose processes each run one Python on WebAssembly."""

import importlib.util
import json
import tempfile
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from judge.sandbox.process import SandboxError
from judge.sandbox.wasm import guest
from judge.sandbox.wasm.instance import Instance
from judge.sandbox.wasm.usage import SLOWDOWN
from judge.scratch import temporary_folder

# One to judge a submission and one to confirm its failure. Each holds a whole interpreter.
_SPARES = 2


class WasmPool:
    """Keeps a few workers waiting.

    `driver` is a package that has `prepare()` and `begin(greeting, send)`, which returns the
    function that answers each later line. `modules` are packages too, loaded first. `on_overflow`
    is said on the channel for a guest that dies of a full stack. The runtime unpacks into `cache`.
    """

    description = f"WebAssembly, with CPU times divided by {SLOWDOWN} to make up for its pace"

    def __init__(
        self, driver: Path, modules: Mapping[str, Path], on_overflow: bytes, cache: Path
    ) -> None:
        spec = importlib.util.find_spec("eryx")
        if not spec or not spec.origin:
            raise SandboxError("the pyeryx package is missing")
        self._packages = Path(spec.origin).parents[1]
        self._library = _sources({**modules, guest.DRIVER: driver})
        self._on_overflow = on_overflow
        self._lock = threading.Lock()
        self._spares: deque[Instance] = deque()
        self._closed = False
        self._folder, self._held = cache, ExitStack()
        try:
            cache.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=cache).close()
        except OSError:
            self._folder = self._held.enter_context(temporary_folder())

    def start(self, memory_mb: int) -> Instance:
        # Each spare may have died while it waited.
        for _ in range(_SPARES):
            with suppress(SandboxError):
                return self._start()
        return self._start()

    def stock_up(self, memory_mb: int) -> None:
        # A failure here is met, and dealt with, by the next start.
        with self._lock, suppress(OSError, SandboxError):
            while len(self._spares) < _SPARES:
                self._spares.append(self._spawn())

    def rest(self) -> None:
        with self._lock:
            while self._spares:
                self._spares.pop().close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.rest()
        self._held.close()

    def _start(self) -> Instance:
        with self._lock:
            instance = self._spares.popleft() if self._spares else self._spawn()
        # It has been sent no solution yet, so what it compiled is fit for later guests.
        if bytecode := instance.attach():
            self._library = bytecode + b"\n"
        return instance

    def _spawn(self) -> Instance:
        if self._closed:
            raise SandboxError("the sandbox is closed")
        return Instance(self._library, self._packages, self._folder, self._on_overflow)


def _sources(packages: Mapping[str, Path]) -> bytes:
    sources = {
        name if file == init else f"{name}.{file.stem}": file.read_text("utf-8")
        for name, init in packages.items()
        for file in sorted(init.parent.glob("*.py"))
    }
    return json.dumps(sources).encode() + b"\n"
