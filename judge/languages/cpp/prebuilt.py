"""What is compiled once for all solutions: the driver, and the precompiled prelude."""

import fcntl
import logging
import shutil
import threading
from pathlib import Path

from judge.languages import cache
from judge.languages.cpp.compiler import Compiler, Refused, collect, scratch
from judge.languages.cpp.installed import OBJECT, PRECOMPILED, PRELUDE, SOURCE
from judge.sandbox import SandboxError

log = logging.getLogger(__name__)
_HERE = Path(__file__).parent
_DRIVER = _HERE / "driver"


class Prebuilt:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self.prelude = (_HERE / PRELUDE).read_bytes()
        self._header_key = ("cpp-header", [compiler.tools.fingerprint, self.prelude])
        self._driver: bytes | None = None
        self._driver_lock, self._start_lock = threading.Lock(), threading.Lock()
        self._builder: threading.Thread | None = None

    def driver(self) -> bytes:
        """Its object file. Waits for it to be built."""
        with self._driver_lock:
            if self._driver is None:
                self._driver = self._load_driver()
            return self._driver

    def header(self) -> Path | None:
        """The precompiled prelude, if it is ready."""
        file = cache.cached(*self._header_key) / PRECOMPILED
        try:
            return file if file.is_file() else None
        except OSError:
            return None

    def discard_header(self) -> None:
        """The next `start` builds it again."""
        shutil.rmtree(cache.cached(*self._header_key), ignore_errors=True)
        self._builder = None

    def start(self) -> None:
        with self._start_lock:
            if not self._builder:
                self._builder = threading.Thread(target=self._build, name="cpp", daemon=True)
                self._builder.start()

    def wait(self, seconds: float) -> None:
        if builder := self._builder:
            builder.join(seconds)

    def _build(self) -> None:
        try:
            self.driver()
            folder = cache.cached(*self._header_key)
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Several servers and commands may share the cache. One of them builds.
            with open(folder.parent / "cpp-header.lock", "wb") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.header():
                    shutil.rmtree(folder, ignore_errors=True)
                cache.built_once(*self._header_key, self._precompile)
        except (OSError, SandboxError, Refused) as error:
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
                    self._compiler.compile(folder, "-g0", "-fno-sanitize=all")
                except Refused as refusal:
                    raise SandboxError(f"the driver did not compile: {refusal}") from refusal
                return collect(folder / OBJECT)

        def store(folder: Path) -> None:
            (folder / "driver.o").write_bytes(build())

        try:
            key = [self._compiler.tools.fingerprint, *files.values()]
            return (cache.built_once("cpp-driver", key, store) / "driver.o").read_bytes()
        except OSError:
            return build()
