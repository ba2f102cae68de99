"""How each kind of Java virtual machine is started, confined."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from judge.languages.cache import BuiltFolder, Stamp, cached
from judge.languages.java import build
from judge.languages.java.jdk import ENVIRONMENT, Jdk
from judge.sandbox import Process
from judge.sandbox.linux import readable
from judge.sandbox.linux.launcher import Command, Launcher
from judge.scratch import temporary_folder

COMPILER_HEAP_MB = 384
STACK_MB = 128
# On top of the memory limit, so that a solution's live objects can fill all of that.
NURSERY_MB = 32
# Threads' stacks count as data even while untouched. The host watches what is really used.
_SPARE_DATA_MB = 1536
_COMMON = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    "-XX:ActiveProcessorCount=2",
    "-XX:+DisableAttachMechanism",
    "-XX:+SuppressFatalErrorMessage",
    # Or a kill from outside would look like the solution's own exit.
    "-Xrs",
    "-Xshare:auto",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.timezone=UTC",
)
_COMPILER = ("-XX:TieredStopAtLevel=1", "-Xss16m", "-Xms64m", "-Xmn40m", f"-Xmx{COMPILER_HEAP_MB}m")
_RUNNER = (
    # Or an exception that is thrown often loses its line.
    "-XX:-OmitStackTraceInFastThrow",
    # Or an overflow has every frame inspected, which takes more memory than the stack itself.
    "-XX:StackReservedPages=0",
    f"-Xmn{NURSERY_MB}m",
    f"-Dstack={STACK_MB << 20}",
)
_ROLES = {"compiler": _COMPILER, "runner": _RUNNER}


class Machines:
    # What a runner may hold besides its live objects: nursery, stack, and compiled code.
    overhead_mb = NURSERY_MB + STACK_MB + 96

    def __init__(self, jdk: Jdk, private: Sequence[Path]) -> None:
        self._jdk = jdk
        self._readable, self._runnable = jdk.readable(), jdk.runnable()
        self._commands = build.Commands()
        self._private = private
        self._made_from = build.ingredients(jdk)
        self._cached = BuiltFolder(
            cached("java-driver", self._made_from), partial(build.make_jar, jdk)
        )
        self._driver = self._cached
        self._lock = threading.Lock()
        self._jar_stamp: Stamp | None = None
        self._archives_stamp: Stamp | None = None
        self._edition = 0
        self._held = ExitStack()
        self._launcher = Launcher(private)
        self._held.callback(self._launcher.close)
        try:
            self.mend()
        except BaseException:
            self.close()
            raise

    @property
    def description(self) -> str:
        return f"Java {self._jdk.version} under {self._launcher.description}"

    def compiler(self) -> Process:
        return self._start("compiler", COMPILER_HEAP_MB, [], ["compiler"])

    def runner(self, memory_mb: int) -> Process:
        return self._runner(memory_mb, ["runner"])

    def probe(self, canary: Path) -> Process:
        """Confined exactly as a runner is."""
        return self._runner(64, ["probe", str(canary)])

    def mend(self) -> int:
        """Builds the jar if it is lost or damaged, and returns the edition of our files.

        A machine reads them as it goes, so one started under an earlier edition is not to be used.
        """
        with self._lock:
            if not self._jar_stamp or self._driver.stamp() != self._jar_stamp:
                self._driver = self._whole_driver()
                self._jar_stamp = self._driver.stamp()
                self._jar = self._driver.path / build.JAR
                self._archives = self._archives_of(self._jar)
                self._edition += 1
            before, self._archives_stamp = self._archives_stamp, self._archives.stamp()
            if before and before != self._archives_stamp:
                self._edition += 1
            return self._edition

    def make_archives(self) -> None:
        """Takes seconds, the first time. Raises SandboxError or OSError."""
        self.mend()
        if self._driver is self._cached:
            self._archives.ensure()

    def rest(self) -> None:
        self._launcher.rest()

    def close(self) -> None:
        self._commands.stop()
        self._held.close()

    def _runner(self, memory_mb: int, args: list[str]) -> Process:
        heap = memory_mb + NURSERY_MB
        return self._start("runner", heap + STACK_MB, [f"-Xms{heap}m", f"-Xmx{heap}m"], args)

    def _start(self, role: str, data_mb: int, options: list[str], args: list[str]) -> Process:
        self.mend()
        archive = self._archives.path / f"{role}.jsa"
        if self._archives_stamp:
            options = [*options, f"-XX:SharedArchiveFile={archive}"]
        command = Command(
            [*self._java(role, options), *args],
            [*self._readable, self._jar, archive],
            self._runnable,
            {"DATA": (data_mb + _SPARE_DATA_MB) << 20},
            ENVIRONMENT,
        )
        return self._launcher.start(command)

    def _java(self, role: str, options: list[str]) -> list[str]:
        return [str(self._jdk.java), *_COMMON, *_ROLES[role], *options, "-jar", str(self._jar)]

    def _whole_driver(self) -> BuiltFolder:
        """In the cache, unless that cannot be written or confined code may not read it."""
        with suppress(OSError):
            if readable.without([self._cached.ensure() / build.JAR], self._private):
                return self._cached
        folder = self._held.enter_context(temporary_folder())
        temporary = BuiltFolder(Path(folder, "java-driver"), self._cached.fill)
        temporary.ensure()
        return temporary

    def _archives_of(self, jar: Path) -> BuiltFolder:
        # An archive is valid only for the very jar that it was made from.
        recipe = f"{jar} {jar.stat().st_mtime_ns} {_COMMON} {_ROLES}".encode(errors="replace")
        return BuiltFolder(cached("java-archives", [*self._made_from, recipe]), self._archive)

    def _archive(self, folder: Path) -> None:
        for role in _ROLES:
            options = [f"-Xmx{COMPILER_HEAP_MB}m", f"-XX:ArchiveClassesAtExit={role}.jsa"]
            self._commands.run([*self._java(role, options), role, "--rehearse"], folder)
