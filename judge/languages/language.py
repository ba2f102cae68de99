"""What a language must provide to be judged."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from judge.sandbox import Process
from judge.values import Signature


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

    def rest(self) -> None:
        """End what waits for work, until it is next needed. No program is running meanwhile."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Language:
    name: str
    label: str
    extension: str
    # Matches a line that only this language has, to tell a learner who chose another.
    tell: re.Pattern[str]
    starter: Callable[[Signature], str]
    # From a slug, a statement as plain text and a signature: a file that needs nothing of ours.
    standalone: Callable[[str, str, Signature], str]
    # Takes the folders that submitted code must never read.
    runtime: Callable[[Sequence[Path]], Runtime]
    # Whether its tools are installed. This starts nothing.
    locate: Callable[[], Status] | None = None
    other_extensions: tuple[str, ...] = ()
    # Whether its driver understands `sightings.FOLLOW`.
    can_follow: bool = False
    # True only of source in which no case can affect a later one.
    keeps_no_state: Callable[[str], bool] = lambda source: False
