"""Stands in for a source that the compiler refused, so that graders need no special case."""

import json
from dataclasses import dataclass

from judge.sandbox import Exit, Process, Usage


@dataclass(frozen=True)
class Uncompiled:
    message: str
    line: int | None = None

    def start(self) -> Process:
        fault = {"kind": "compile", "message": self.message, "line": self.line}
        return _FaultReporter(b"!%s\n" % json.dumps(fault).encode())

    def close(self) -> None:
        """It holds nothing."""


@dataclass
class _FaultReporter:
    unread: bytes

    def send(self, data: bytes) -> None:
        """There is nobody to ask."""

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        line, self.unread = self.unread, b""
        return (line, b"") if line else Exit(status=1)

    def cpu_seconds(self) -> float:
        return 0

    def usage(self) -> Usage:
        return Usage(0, 0)

    def waiting(self) -> bool:
        return False

    def close(self) -> None:
        """It holds nothing."""
