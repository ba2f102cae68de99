"""What a language must provide to be judged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from judge.languages.signature import Signature
from judge.sandbox import Process


@dataclass(frozen=True)
class Status:
    """Whether a language can be judged here: what confines it, or why not and how to mend that."""

    ready: bool
    detail: str
    remedy: str | None = None

    @property
    def explanation(self) -> str:
        return " ".join(filter(None, (self.detail, self.remedy)))


class Program(Protocol):
    """One source, ready to be started any number of times."""

    def start(self) -> Process:
        """A fresh confined process that speaks the protocol of `judge.languages.wire`."""

    def close(self) -> None: ...


class Runtime(Protocol):
    """A language's running machinery. Creating one runs its self-test, and should cost little."""

    status: Status

    def warm_up(self) -> None:
        """Begin, in the background, whatever makes later verdicts quick. May be called often."""

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> Program:
        """A source that does not compile gives an `Uncompiled`."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Language:
    name: str
    label: str
    extension: str
    starter: Callable[[Signature], str]
    # Takes the folders that submitted code must never read.
    runtime: Callable[[Sequence[Path]], Runtime]
    # Whether its tools are installed. This starts nothing.
    locate: Callable[[], Status] | None = None
