"""What both dispatchers share: the bounded queue, each owner's part of it, and the log."""

import logging
import math
import threading
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from judge.dispatch.interface import Busy, Failed, Job, Load, Stopped
from judge.dispatch.kinds import Answer, Kind
from judge.dispatch.meter import Meter
from judge.dispatch.task import Task
from judge.grading import Result, RunResult
from judge.languages.signature import Args

log = logging.getLogger("judge.dispatch")

# Unfinished jobs of one owner.
OWN_LIMIT = 8


def share_of(slots: int) -> int:
    """How many of one owner's jobs are judged at once.

    A running job cannot be set aside, so the other half stays free even if nobody else asks.
    """
    return max(1, slots // 2)


class Queueing(ABC):
    """`limit` bounds the jobs that are queued or running, of every kind."""

    def __init__(self, limit: int) -> None:
        self.meter = Meter()
        self._limit = limit
        self._lock = threading.Condition(threading.Lock())
        self._tasks: set[Task] = set()
        self._owned: Counter[str | None] = Counter()
        self._closed = False

    @property
    def unfinished(self) -> int:
        return len(self._tasks)

    def load(self) -> Load:
        with self._lock:
            waiting = [task.queued_at for task in self._tasks if task.started_at is None]
            running = len(self._tasks) - len(waiting)
        longest = time.monotonic() - min(waiting) if waiting else 0
        return Load(len(waiting), running, longest, *self._capacity())

    def submit(self, job: Job, done: Callable[[Result], None], *, force: bool = False) -> Task:
        def deliver(future: Future[Result]) -> None:
            if not future.cancelled():
                done(future.result())

        return self._enqueue(Task(Kind.SUBMIT, job), force, deliver)

    def run(self, job: Job, cases: list[Args]) -> RunResult:
        result: RunResult = self._enqueue(Task(Kind.RUN, job, cases)).wait()
        return result

    def start(self, kind: Kind, job: Job) -> Task:
        return self._enqueue(Task(kind, job))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            tasks = list(self._tasks)
            self._lock.notify_all()
        for task in tasks:
            task.cancel()

    @abstractmethod
    def _admit(self, task: Task) -> None:
        """Called under the lock."""

    @abstractmethod
    def _capacity(self) -> tuple[int, int]:
        """Workers, and their slots in all."""

    def _enqueue(
        self, task: Task, force: bool = False, then: Callable[[Future[Any]], None] | None = None
    ) -> Task:
        owner = task.job.owner
        task.future.add_done_callback(lambda _: self._forget(task))
        if then:
            task.future.add_done_callback(then)
        with self._lock:
            if self._closed:
                raise Stopped
            own = owner is not None and self._owned[owner] >= OWN_LIMIT
            if not force and (own or len(self._tasks) >= self._limit):
                self.meter.mishap("queue_full")
                raise Busy(max(1, math.ceil(self.meter.usual_seconds)), own)
            self._tasks.add(task)
            self._owned[owner] += 1
            self._admit(task)
        return task

    def _forget(self, task: Task) -> None:
        with self._lock:
            self._tasks.remove(task)
            self._owned[task.job.owner] -= 1

    def _finish(self, task: Task, result: Answer | Failed) -> None:
        if not task.future.set_running_or_notify_cancel():
            return
        now, job = time.monotonic(), task.job
        began = task.started_at or now
        if isinstance(result, Result | RunResult):
            outcome = result.verdict.value
        else:
            outcome = "judge_error" if isinstance(result, Failed) else "done"
        waited, took = began - task.queued_at, now - began
        self.meter.finished(task.kind, job.language, outcome, waited, took)
        task.future.set_result(result)
        log.info(
            "kind=%s problem=%s language=%s verdict=%s waited_ms=%d judged_ms=%d queued=%d",
            *(task.kind, job.problem, job.language, outcome, waited * 1000, took * 1000),
            self.unfinished,
        )
