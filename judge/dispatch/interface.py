"""What a dispatcher takes, reports and raises."""

from dataclasses import dataclass
from typing import Protocol

from judge.catalog import Problem
from judge.languages import Status


@dataclass(frozen=True)
class Job:
    """The code that a job of any kind works on. `problem` is a slug."""

    problem: str
    language: str
    source: str
    # Whose share of the judging it uses. With none, it may use all of it.
    owner: str | None = None


@dataclass(frozen=True)
class Load:
    """The jobs are one dispatcher's. `slots` is how many the workers can judge at once."""

    waiting: int
    running: int
    longest_wait: float
    workers: int
    slots: int


class Busy(Exception):
    """The queue is full, or the owner's `own` part of it is. `retry_after` is in seconds."""

    def __init__(self, retry_after: int, own: bool = False) -> None:
        super().__init__(retry_after)
        self.retry_after, self.own = retry_after, own


class DispatcherClosed(Exception):
    """The dispatcher was closed."""


class Failed(Exception):
    """A job has no answer, through no fault of its code. The message is for the learner."""


class Judges(Protocol):
    """What can be judged: by a `Grader` in this process, or by the workers."""

    def status(self, language: str = "python") -> Status:
        """Whether to take code in this language."""

    def offer(self, language: str) -> Status:
        """As `status`, without waiting for a self-test."""

    def warm_up(self, language: str) -> None: ...

    def prepare_cases(self, problem: Problem) -> None:
        """A learner has opened this problem. It must not wait."""

    def test_languages(self) -> None: ...
