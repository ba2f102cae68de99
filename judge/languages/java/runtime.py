"""Self-tests Java, and keeps its compilers and runners waiting once it has been chosen."""

import json
import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from judge.languages.java import compiling, jdk, source
from judge.languages.java.program import JavaProgram
from judge.languages.java.spares import Spares, first_line
from judge.languages.java.starter import outline
from judge.languages.language import Program, Status
from judge.languages.uncompiled import Uncompiled
from judge.sandbox import Process, SandboxError
from judge.scratch import temporary_folder
from judge.values import Signature

if TYPE_CHECKING:
    from judge.languages.java.machines import Machines

log = logging.getLogger(__name__)
_REMEDY = (
    "Use a complete JDK on Linux 5.13 or newer, with Landlock enabled (it must be listed in "
    "/sys/kernel/security/lsm) and libseccomp installed (libseccomp2 on Debian and Ubuntu)."
)
# A failing verdict uses up to four runners.
_SPARE_RUNNERS = 4
_KEPT_PROGRAMS = 8
# The limit of a problem that states none.
_USUAL_MEMORY_MB = 512


class JavaRuntime:
    def __init__(self, private: Sequence[Path]) -> None:
        self._workshop: _Workshop | None = None
        found = jdk.find()
        if isinstance(found, Status):
            self.status = found
            return
        from judge.languages.java.machines import Machines

        try:
            machines = Machines(found, private)
            self._workshop = _Workshop(machines)
            _self_test(machines)
        except (SandboxError, OSError) as error:
            self.close()
            self.status = Status(False, f"Java cannot be confined here: {error}.", _REMEDY)
        else:
            self.status = Status(True, machines.description)

    def warm_up(self) -> None:
        if self._workshop:
            self._workshop.stock_up()

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> Program:
        if not (workshop := self._workshop):
            raise SandboxError("there is no sandbox")
        return workshop.prepare(source, signature, memory_mb)

    def rest(self) -> None:
        if workshop := self._workshop:
            workshop.rest()

    def close(self) -> None:
        workshop, self._workshop = self._workshop, None
        if workshop:
            workshop.close()


class _Workshop:
    """Spares are replaced between jobs, so that starting them does not slow a verdict."""

    def __init__(self, machines: "Machines") -> None:
        self._machines = machines
        self._lock = threading.Lock()
        self._compilers = Spares(machines.compiler, 1)
        self._memory_mb = _USUAL_MEMORY_MB
        self._runners = Spares(partial(machines.runner, self._memory_mb), _SPARE_RUNNERS)
        self._compiled = lru_cache(_KEPT_PROGRAMS)(
            partial(compiling.compiled, compilers=self._compilers)
        )
        self._background = ThreadPoolExecutor(2, "java")
        self._stocking, self._archiving = threading.Lock(), threading.Lock()
        self._edition = machines.mend()

    def prepare(self, pasted: str, signature: Signature, memory_mb: int) -> Program:
        text = source.tidy(pasted)
        self._drop_outdated_spares()
        if not self._runners_for(memory_mb):
            self._in_background(self._stock_one_runner)
        classes = self._compiled(text)
        if isinstance(classes, Uncompiled):
            self.stock_up()
            return classes
        greeting = (
            json.dumps([classes, text, outline(signature)], separators=(",", ":")).encode() + b"\n"
        )
        runner = partial(self._runner, memory_mb)
        return JavaProgram(greeting, memory_mb, self._machines.overhead_mb, runner, self.stock_up)

    def stock_up(self) -> None:
        self._in_background(self._stock_all)
        # Never released: one try for each edition is enough, and judging works without them.
        if self._archiving.acquire(blocking=False):
            self._in_background(self._machines.make_archives)

    def rest(self) -> None:
        with self._stocking:
            self._compilers.discard()
            self._runners.discard()
            self._machines.rest()

    def close(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)
        self._compilers.close()
        self._runners.close()
        self._machines.close()
        self._background.shutdown()

    def _drop_outdated_spares(self) -> None:
        edition = self._machines.mend()
        with self._lock:
            if self._edition != edition:
                self._compilers.discard()
                self._runners.discard()
                self._archiving = threading.Lock()
            self._edition = edition

    def _runner(self, memory_mb: int) -> Process:
        runners = self._runners_for(memory_mb)
        process = runners.take()
        if not runners:
            self._in_background(self._stock_one_runner)
        return process

    def _runners_for(self, memory_mb: int) -> Spares:
        """A heap's size is fixed at its start, so spares are kept for the latest limit."""
        with self._lock:
            if memory_mb != self._memory_mb:
                self._runners.close()
                self._runners = Spares(partial(self._machines.runner, memory_mb), _SPARE_RUNNERS)
                self._memory_mb = memory_mb
            return self._runners

    def _stock_one_runner(self) -> None:
        with self._stocking:
            self._runners.stock_up(most=1)

    def _stock_all(self) -> None:
        with self._stocking:
            self._compilers.stock_up()
            self._runners.stock_up()

    def _in_background(self, work: Callable[[], None]) -> None:
        def logged() -> None:
            try:
                work()
            except (SandboxError, OSError) as error:
                log.debug("Java was not warmed up: %s", error)

        # After close there is nothing to get ready for.
        with suppress(RuntimeError):
            self._background.submit(logged)


def _self_test(machines: "Machines") -> None:
    with temporary_folder() as folder:
        canary = Path(folder, "canary")
        canary.touch()
        with closing(machines.probe(canary)) as probe:
            escapes = json.loads(first_line(probe))
    if escapes:
        raise SandboxError(f"the self-test was able to {', '.join(escapes)}")
