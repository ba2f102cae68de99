"""What any way of reaching a grader offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from judge.dispatch.kinds import Kind
from judge.dispatch.meter import Meter
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.languages import Status
from judge.languages.signature import Args


@dataclass(frozen=True)
class Job:
    """Plain data, so that it can travel to another machine. `problem` is a slug."""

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


class Stopped(Exception):
    """The dispatcher was closed."""


class Failed(Exception):
    """A long job has no answer, through no fault of its code. The message is for the learner."""


class Ticket(Protocol):
    def progress(self) -> tuple[int, int] | None:
        """Cases passed and cases in all, or None while the job is still queued."""

    def cancel(self) -> None: ...


class Pending(Ticket, Protocol):
    def wait(self, seconds: float | None = None) -> dict[str, Any] | None:
        """A long job's answer, or None if it takes longer. Raises Failed or Stopped."""


class Judges(Protocol):
    """What can be judged: by a `Grader` in this process, or by the workers."""

    def status(self, language: str = "python") -> Status:
        """Whether to take code in this language."""

    def offer(self, language: str) -> Status:
        """As `status`, without waiting for a self-test."""

    def warm_up(self, language: str) -> None: ...

    def test_languages(self) -> None: ...


class Dispatcher(Protocol):
    meter: Meter

    @property
    def unfinished(self) -> int: ...

    def load(self) -> Load: ...

    def stalled(self, language: str | None = None) -> str | None:
        """Why queued jobs, or those in `language`, cannot start, other jobs aside."""

    def submit(self, job: Job, done: Callable[[Result], None], *, force: bool = False) -> Ticket:
        """Queues a job; `done` is called from another thread, unless it is cancelled first.

        `force` ignores the queue's bound, for work that was already acknowledged.
        """

    def run(self, job: Job, cases: list[Args]) -> RunResult:
        """Queues a Run and waits for it."""

    def start(self, kind: Kind, job: Job) -> Pending:
        """Queues a long job."""

    def close(self) -> None:
        """Cancels every job."""


def fault(message: str) -> Result:
    """The result of a submission that was not judged, through no fault of its code."""
    return Result(Verdict.JUDGE_ERROR, 0, 0, failure=Failure(message))
