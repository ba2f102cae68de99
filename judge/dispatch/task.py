"""A job that a dispatcher has taken, and the handle that its caller holds."""

import time
from concurrent.futures import CancelledError, Future
from typing import Any

from judge.dispatch.interface import Failed, Job, Stopped, fault
from judge.dispatch.kinds import Answer, Kind
from judge.grading import Progress, RunResult, Verdict
from judge.languages.signature import Args


class Task:
    def __init__(self, kind: Kind, job: Job, cases: list[Args] | None = None) -> None:
        self.kind, self.job, self.cases = kind, job, cases or []
        self.watch = Progress()
        self.queued_at = time.monotonic()
        self.started_at: float | None = None
        # Left pending until there is a result, so that it can be cancelled at any stage.
        self.future: Future[Any] = Future()

    def progress(self) -> tuple[int, int] | None:
        return None if self.started_at is None else (self.watch.passed, self.watch.total)

    def cancel(self) -> None:
        self.watch.cancel()
        self.future.cancel()

    def wait(self, seconds: float | None = None) -> Any:
        try:
            result = self.future.result(seconds)
        except TimeoutError:
            return None
        except CancelledError:
            raise Stopped from None
        if isinstance(result, Failed):
            raise result
        return result

    def failed(self, message: str) -> Answer | Failed:
        """This kind of job's result for a fault of the judge's."""
        if self.kind is Kind.SUBMIT:
            return fault(message)
        if self.kind is Kind.RUN:
            return RunResult(Verdict.JUDGE_ERROR, (), fault(message).failure)
        return Failed(message)
