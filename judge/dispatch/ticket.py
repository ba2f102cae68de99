"""A job that a dispatcher has taken, as its caller follows it."""

import time
from concurrent.futures import CancelledError, Future
from typing import Any, Generic

from judge.dispatch.interface import DispatcherClosed, Failed, Job
from judge.dispatch.kinds import Answer, JobKind
from judge.grading import Progress


class Ticket(Generic[Answer]):
    def __init__(self, kind: JobKind[Any, Answer], job: Job, parameters: object) -> None:
        self.kind, self.job, self.parameters = kind, job, parameters
        self.watch = Progress()
        self.queued_at = time.monotonic()
        self.started_at: float | None = None
        # Left pending until there is a result, so that it can be cancelled at any stage.
        self.future: Future[Answer | Failed] = Future()

    def progress(self) -> tuple[int, int] | None:
        """Steps done and steps in all, or None while the job is still queued."""
        return None if self.started_at is None else (self.watch.passed, self.watch.total)

    def cancel(self) -> None:
        self.watch.cancel()
        self.future.cancel()

    def wait(self, seconds: float | None = None) -> Answer | None:
        """The job's answer, or None if it takes longer. Raises Failed or DispatcherClosed."""
        try:
            result = self.future.result(seconds)
        except TimeoutError:
            return None
        except CancelledError:
            raise DispatcherClosed from None
        if isinstance(result, Failed):
            raise result
        return result
