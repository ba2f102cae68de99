"""Runs programs, such as compilers and what they make, confined."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.sandbox.linux import readable, seccomp
from judge.sandbox.linux.server import Server
from judge.sandbox.process import Process

FIRST_FILE = 5


@dataclass(frozen=True)
class Command:
    """One process, which can start threads but no other process. Its channel is on 3 and 4."""

    argv: Sequence[str]
    readable: Sequence[Path]
    # The program itself and its dynamic loader.
    runnable: Sequence[Path]
    # Resource limits by name, such as {"AS": 2**30}.
    limits: Mapping[str, int]
    environment: Mapping[str, str] = field(default_factory=dict)
    # Descriptors of the host's, which the program has as FIRST_FILE, FIRST_FILE + 1, ...
    files: Sequence[int] = ()
    # A working folder in which it may make plain files. For compilers, never for a solution.
    scratch: Path | None = None


class Launcher:
    def __init__(self, private: Iterable[Path]) -> None:
        self._private = list(private)
        self._server = Server({})

    @property
    def description(self) -> str:
        return self._server.description

    def start(self, command: Command) -> Process:
        request = {
            "argv": list(command.argv),
            "environment": dict(command.environment),
            "folder": str(command.scratch or "/"),
            "limits": dict(command.limits),
            "filter": seccomp.build_filter(program=True, writer=bool(command.scratch)).hex(),
            "grants": {
                "read": list(map(str, readable.without(command.readable, self._private))),
                "run": list(map(str, command.runnable)),
                "write": [str(command.scratch)] if command.scratch else [],
            },
        }
        child = self._server.fork(json.dumps(request).encode(), command.files)
        child.attach(may_have_ended=True)
        return child

    def rest(self) -> None:
        self._server.rest()

    def close(self) -> None:
        self._server.close()
