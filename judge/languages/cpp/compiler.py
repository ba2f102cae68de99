"""Runs g++'s steps, each as a confined process with limits of its own."""

import os
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from judge.languages.cpp.installed import (
    OBJECT,
    PRECOMPILED,
    PROGRAM,
    Tool,
    Toolchain,
)
from judge.sandbox import Conversation, Exit, Limits, Reason, SandboxError, Stopped
from judge.sandbox.linux.launcher import Command, Launcher
from judge.scratch import temporary_folder

LIMITS = Limits(step_seconds=20, total_seconds=20, memory_mb=1024, waiting_seconds=10)
_PRECOMPILING = replace(LIMITS, step_seconds=300, total_seconds=300, memory_mb=2048)
_FILE_BYTES, _PRECOMPILED_BYTES = 32 * 2**20, 2**30
_ADDRESS_ROOM_MB = 1024


class Refused(Exception):
    """A step failed on its input. The argument is what it said."""


class OverLimit(Refused):
    """A step was stopped. The argument says which limit it broke."""


class Compiler:
    def __init__(self, tools: Toolchain, launcher: Launcher) -> None:
        self.tools = tools
        self.launcher = launcher

    def compile(
        self, folder: Path, *options: str, precompiled: Path | None = None, checked: bool = True
    ) -> str:
        """From SOURCE to OBJECT. Returns the compiler's warnings."""
        reads = [precompiled] if precompiled else []
        tool = self.tools.compiler if checked else self.tools.unchecked_compiler
        warnings = self.run(tool, options, folder, reads=reads)
        self.run(self.tools.assembler, (), folder)
        return warnings

    def link(self, folder: Path, *inputs: str) -> bytes:
        argv = self.tools.linker.argv
        at = argv.index(OBJECT)
        self.run(replace(self.tools.linker, argv=(*argv[:at], *inputs, *argv[at:])), (), folder)
        return collect(folder / PROGRAM)

    def precompile(self, folder: Path) -> None:
        """From PRELUDE to PRECOMPILED."""
        self.run(self.tools.precompiler, (), folder, _PRECOMPILING, _PRECOMPILED_BYTES)
        for file in folder.iterdir():
            if file.name != PRECOMPILED:
                file.unlink()

    def run(
        self,
        tool: Tool,
        arguments: Sequence[str],
        folder: Path | None,
        limits: Limits | None = None,
        file_bytes: int = _FILE_BYTES,
        reads: Sequence[Path] = (),
        files: Sequence[int] = (),
    ) -> str:
        """What the tool said. Raises Refused."""
        limits = limits or LIMITS
        command = Command(
            argv=[*tool.argv, *arguments],
            readable=[*tool.readable, *reads],
            runnable=[Path(tool.argv[0]), self.tools.loader],
            limits={
                "AS": (limits.memory_mb + _ADDRESS_ROOM_MB) * 2**20,
                "FSIZE": file_bytes,
                "NOFILE": 256,
            },
            environment={"LC_ALL": "C"},
            files=files,
            scratch=folder,
        )
        with closing(Conversation(self.launcher.start(command), limits)) as talk:
            try:
                while True:
                    talk.receive()
            except Stopped as stop:
                said = talk.output.text()
                if stop.exit == Exit(status=0):
                    return said
                if cause := _cause(stop, limits):
                    raise OverLimit(cause) from stop
                # A linker that writes through a memory map dies on a signal, without a word.
                if folder and ("No space left" in said or not said) and _is_full(folder):
                    raise SandboxError("the disk that holds temporary files is full") from stop
                raise Refused(said) from stop


@contextmanager
def scratch(files: Mapping[str, bytes | Path]) -> Iterator[Path]:
    """A private folder with these files and links. The host writes nothing more into it."""
    with temporary_folder() as folder:
        for file, content in files.items():
            if isinstance(content, Path):
                (folder / file).symlink_to(content)
            else:
                (folder / file).write_bytes(content)
        yield folder


def collect(path: Path) -> bytes:
    """A file from a folder that a submission has touched: a plain one, never through a link."""
    with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            raise SandboxError("the compiler's output is not a plain file")
        return file.read(_FILE_BYTES)


def _is_full(folder: Path) -> bool:
    disk = os.statvfs(folder)
    return disk.f_bavail * disk.f_frsize < _FILE_BYTES


def _cause(stop: Stopped, limits: Limits) -> str | None:
    advice = "Look for a template, macro or constant expression that expands without end."
    match stop.reason:
        case Reason.STEP_TIME | Reason.TOTAL_TIME:
            return f"Compiling took more than {limits.step_seconds:g} s of CPU time. {advice}"
        case Reason.MEMORY:
            return f"Compiling needed more than {limits.memory_mb} MiB of memory. {advice}"
        case Reason.WAITING:
            return "The compiler waited for input that never came. Check your #include lines."
    return None
