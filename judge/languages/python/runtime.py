"""Chooses the sandbox that Python runs in, and starts solutions in it."""

import importlib.util
import json
import platform
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.languages.language import Status
from judge.languages.python.selftest import self_test
from judge.languages.python.source import readings
from judge.languages.signature import Signature
from judge.sandbox import Process, Sandbox, SandboxError

_DRIVER = Path(__file__).parent / "driver" / "__init__.py"
_REMEDY = (
    "Use Linux 5.13 or newer with Landlock enabled (it must be listed in "
    "/sys/kernel/security/lsm) and libseccomp installed (libseccomp2 on Debian and Ubuntu)."
)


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
            self._sandbox = _native_sandbox(private)
            self_test(self.prepare)
        except (SandboxError, OSError) as error:
            self.close()
            self.status = Status(False, f"Code cannot be confined here: {error}.", _REMEDY)
        else:
            version = platform.python_version()
            self.status = Status(True, f"Python {version} under {self._sandbox.description}")

    def warm_up(self) -> None:
        """It is warm from the start."""

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> PythonProgram:
        if self._sandbox is None:
            raise SandboxError("there is no sandbox")
        greeting = {
            "readings": readings(source),
            "method": signature.method,
            "parameters": [parameter.name for parameter in signature.parameters],
        }
        return PythonProgram(self._sandbox, json.dumps(greeting).encode() + b"\n", memory_mb)

    def close(self) -> None:
        sandbox, self._sandbox = self._sandbox, None
        if sandbox:
            sandbox.close()


def _native_sandbox(private: Sequence[Path]) -> Sandbox:
    if sys.platform != "linux":
        raise SandboxError("this system is not Linux")
    from judge.sandbox.linux.forkserver import ForkServer

    spec = importlib.util.find_spec("sortedcontainers")
    if not spec or not spec.origin:
        raise SandboxError("the sortedcontainers package is missing")
    return ForkServer(_DRIVER, {"sortedcontainers": Path(spec.origin)}, private)
