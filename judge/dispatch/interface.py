"""What any way of reaching a grader offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from judge.dispatch.kinds import Kind
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.languages.signature import Args


@dataclass(frozen=True)
class Job:
    """Plain data, so that it can travel to another machine. `problem` is a slug."""

    problem: str
    language: str
    source: str


class Busy(Exception):
    """The queue is full. `retry_after` is in seconds."""

    def __init__(self, retry_after: int) -> None:
        super().__init__(retry_after)
        self.retry_after = retry_after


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


class Dispatcher(Protocol):
    @property
    def unfinished(self) -> int: ...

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
