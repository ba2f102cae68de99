"""What is compiled once for all solutions: the driver, and the precompiled prelude."""

import logging
import threading
import time
from pathlib import Path

from judge.languages.cache import BuiltFolder, cached
from judge.languages.cpp.compiler import Compiler, Refused, collect, scratch
from judge.languages.cpp.installed import OBJECT, PRECOMPILED, PRELUDE, SOURCE
from judge.sandbox import SandboxError

log = logging.getLogger(__name__)
_HERE = Path(__file__).parent
_DRIVER = _HERE / "driver"
_PRELUDE_PARTS = (
    "prelude/library.hpp",
    "driver/interface.hpp",
    "prelude/nodes.hpp",
    "prelude/values.hpp",
    "prelude/calls.hpp",
)
# After a failed build. A disk that was full may have room again.
_RETRY_SECONDS = 600


class Prebuilt:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self.prelude = b"".join((_HERE / part).read_bytes() for part in _PRELUDE_PARTS)
        place = cached("cpp-header", [compiler.tools.fingerprint, self.prelude])
        self._header = BuiltFolder(place, self._precompile)
        self._driver: bytes | None = None
        self._driver_lock, self._start_lock = threading.Lock(), threading.Lock()
        self._builder: threading.Thread | None = None
        self._next_try = 0.0

    def driver(self) -> bytes:
        """Its object file. Waits for it to be built."""
        with self._driver_lock:
            if self._driver is None:
                self._driver = self._load_driver()
            return self._driver

    def header(self) -> Path | None:
        """The precompiled prelude, if it is ready and whole."""
        return self._header.path / PRECOMPILED if self._header.stamp() else None

    def start(self) -> None:
        """Builds what is missing or damaged in the background."""
        with self._start_lock:
            if self._builder and (self._builder.is_alive() or self.header()):
                return
            if time.monotonic() >= self._next_try:
                self._builder = threading.Thread(target=self._build, name="cpp", daemon=True)
                self._builder.start()

    def is_building(self) -> bool:
        return bool(self._builder and self._builder.is_alive())

    def wait(self, seconds: float) -> None:
        if builder := self._builder:
            builder.join(seconds)

    def _build(self) -> None:
        try:
            self.driver()
            self._header.ensure()
        except (OSError, SandboxError, Refused) as error:
            self._next_try = time.monotonic() + _RETRY_SECONDS
            log.info("C++ compiles without a precompiled header: %s", error)

    def _precompile(self, folder: Path) -> None:
        (folder / PRELUDE).write_bytes(self.prelude)
        self._compiler.precompile(folder)

    def _load_driver(self) -> bytes:
        files = {each.name: each.read_bytes() for each in sorted(_DRIVER.glob("*.hpp"))}
        files[SOURCE] = (_DRIVER / "main.cpp").read_bytes()

        def build() -> bytes:
            with scratch(files) as folder:
                try:
                    # With no line table, its frames are never taken for the learner's.
                    self._compiler.compile(folder, "-g0", checked=False)
                except Refused as refusal:
                    raise SandboxError(f"the driver did not compile: {refusal}") from refusal
                return collect(folder / OBJECT)

        def store(folder: Path) -> None:
            (folder / "driver.o").write_bytes(build())

        try:
            place = cached("cpp-driver", [self._compiler.tools.fingerprint, *files.values()])
            return (BuiltFolder(place, store).ensure() / "driver.o").read_bytes()
        except OSError:
            return build()
