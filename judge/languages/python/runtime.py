"""Chooses the sandbox that Python runs in, and starts solutions in it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge import settings
from judge.languages.language import Status
from judge.languages.python.sandboxes import KINDS
from judge.languages.python.selftest import self_test
from judge.languages.python.source import readings
from judge.sandbox import Process, Sandbox, SandboxError
from judge.values import Signature

# A self-test also fails when its process is killed, which is no reason to settle for less.
_TRIES_BEFORE_THE_NEXT = 2


@dataclass(frozen=True)
class PythonProgram:
    sandbox: Sandbox
    greeting: bytes
    memory_mb: int

    def start(self) -> Process:
        process = self.sandbox.start(self.memory_mb)
        process.send(self.greeting)
        return process

    def close(self) -> None:
        self.sandbox.stock_up(self.memory_mb)


class PythonRuntime:
    def __init__(self, private: Sequence[Path]) -> None:
        self._sandbox: Sandbox | None = None
        try:
            wanted = settings.sandbox()
        except settings.SettingsError as error:
            self.status = Status(False, str(error), "Correct it, or unset it.")
            return
        kinds = [kind for kind in KINDS if wanted in ("auto", kind.name)]
        causes = {}
        for kind in kinds:
            for _ in range(1 if kind is kinds[-1] else _TRIES_BEFORE_THE_NEXT):
                try:
                    self._sandbox, version = kind.open(private)
                    self_test(self.prepare)
                except (SandboxError, OSError) as error:
                    self.close()
                    causes[kind.name] = f"The {kind.name} sandbox: {error}."
                else:
                    self.status = Status(
                        True, f"Python {version} under {self._sandbox.description}"
                    )
                    return
        detail = " ".join(["Code cannot be confined here.", *causes.values()])
        self.status = Status(False, detail, " ".join(kind.remedy() for kind in kinds))

    def warm_up(self) -> None:
        """It is warm from the start, and again after the first job that follows a rest."""

    def rest(self) -> None:
        if sandbox := self._sandbox:
            sandbox.rest()

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> PythonProgram:
        if self._sandbox is None:
            raise SandboxError("there is no sandbox")
        greeting = {"readings": readings(source), "outline": signature.outline()}
        return PythonProgram(self._sandbox, json.dumps(greeting).encode() + b"\n", memory_mb)

    def close(self) -> None:
        sandbox, self._sandbox = self._sandbox, None
        if sandbox:
            sandbox.close()
