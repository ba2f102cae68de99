"""What every kind of sandbox offers: confined processes that the host can talk to and measure."""

from dataclasses import dataclass
from typing import Protocol


class SandboxError(Exception):
    """The sandbox failed. This is never the confined code's fault."""


@dataclass(frozen=True)
class Usage:
    """Measured by the host; nothing here is taken on the process's word."""

    cpu_seconds: float
    peak_kb: int
    threads: int = 1


@dataclass(frozen=True)
class Exit:
    """How a process ended by itself: with a status, or on a signal such as "SIGSEGV"."""

    status: int | None = None
    signal: str | None = None


class Process(Protocol):
    def send(self, data: bytes) -> None:
        """Queue bytes for the process's channel. Never blocks."""

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        """New bytes on the channel and on stdout, or the exit once both are drained."""

    def cpu_seconds(self) -> float:
        """The cheap part of `usage`."""

    def usage(self) -> Usage: ...

    def waiting(self) -> bool:
        """True if it is asleep by choice, rather than running or queueing for a core."""

    def close(self) -> None:
        """Kill it. None of its code runs after this returns."""


class Sandbox(Protocol):
    @property
    def description(self) -> str: ...

    def start(self, memory_mb: int) -> Process:
        """A process that has served nobody before."""

    def stock_up(self, memory_mb: int) -> None:
        """Get processes ready for later starts. Called between jobs, so as not to slow one."""

    def rest(self) -> None:
        """End the waiting processes that are costly to keep."""

    def close(self) -> None: ...
