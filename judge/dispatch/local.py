"""Judging in this process, on a fixed set of threads behind a bounded queue."""

import logging
import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from queue import SimpleQueue
from typing import Any

from judge.catalog import Catalog, Problem
from judge.dispatch.interface import Busy, Job, Stopped, fault
from judge.grading import Cancelled, CannotJudge, Grader, Progress, Result, RunResult, Verdict
from judge.languages.signature import Args

log = logging.getLogger(__name__)

# A job that sleeps holds a slot and uses no core, so a job that has waited this long for a slot
# starts without one, on a spare thread.
PATIENCE_SECONDS = 1.0


class _Task:
    def __init__(self, job: Job, cases: list[Args] | None) -> None:
        self.job, self.cases = job, cases
        self.watch = Progress()
        self.started = False
        # Left pending until there is a result, so that it can be cancelled at any stage.
        self.future: Future[Any] = Future()

    def progress(self) -> tuple[int, int] | None:
        return (self.watch.passed, self.watch.total) if self.started else None

    def cancel(self) -> None:
        self.watch.cancel()
        self.future.cancel()


class LocalDispatcher:
    """`limit` bounds the jobs that are queued or running, Runs included."""

    def __init__(self, catalog: Catalog, grader: Grader, workers: int | None, limit: int) -> None:
        self._catalog, self._grader, self._limit = catalog, grader, limit
        slots = workers or _cores()
        self._slots = threading.Semaphore(slots)
        self._queue: SimpleQueue[_Task | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._tasks: set[_Task] = set()
        self._closed = False
        self._usual_seconds = 0.0
        self._threads = [
            threading.Thread(target=self._work, name=f"judge-{number}", daemon=True)
            for number in range(workers or 2 * slots)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def unfinished(self) -> int:
        return len(self._tasks)

    def submit(self, job: Job, done: Callable[[Result], None], *, force: bool = False) -> _Task:
        def deliver(future: Future[Result]) -> None:
            if not future.cancelled():
                done(future.result())

        return self._enqueue(_Task(job, None), force, deliver)

    def run(self, job: Job, cases: list[Args]) -> RunResult:
        try:
            result: RunResult = self._enqueue(_Task(job, cases)).future.result()
        except CancelledError:
            raise Stopped from None
        return result

    def close(self) -> None:
        with self._lock:
            self._closed = True
            tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join()

    def _enqueue(
        self, task: _Task, force: bool = False, then: Callable[[Future[Any]], None] | None = None
    ) -> _Task:
        task.future.add_done_callback(lambda _: self._forget(task))
        if then:
            task.future.add_done_callback(then)
        with self._lock:
            if self._closed:
                raise Stopped
            if len(self._tasks) >= self._limit and not force:
                raise Busy(max(1, math.ceil(self._usual_seconds)))
            self._tasks.add(task)
            self._queue.put(task)
        return task

    def _forget(self, task: _Task) -> None:
        with self._lock:
            self._tasks.discard(task)

    def _work(self) -> None:
        while task := self._queue.get():
            if task.future.cancelled():
                continue
            has_slot = self._slots.acquire(timeout=PATIENCE_SECONDS)
            began = time.monotonic()
            try:
                result = self._judge(task)
            except Cancelled:
                task.future.cancel()
                continue
            finally:
                # Before the callback, so that the next job does not wait for this one's disk.
                if has_slot:
                    self._slots.release()
            self._usual_seconds += (time.monotonic() - began - self._usual_seconds) / 4
            if task.future.set_running_or_notify_cancel():
                task.future.set_result(result)

    def _judge(self, task: _Task) -> Result | RunResult:
        job = task.job
        task.started = True
        try:
            problem = self._problem(job.problem)
            if task.cases is None:
                return self._grader.submit(problem, job.language, job.source, task.watch)
            return self._grader.run(problem, job.language, job.source, task.cases, task.watch)
        except Cancelled:
            raise
        except CannotJudge as error:
            failed = fault(str(error))
        except Exception:
            log.exception("Judging failed on %s", job.problem)
            failed = fault("The judge failed; the server's log says why. This is not an attempt.")
        return failed if task.cases is None else RunResult(Verdict.JUDGE_ERROR, (), failed.failure)

    def _problem(self, slug: str) -> Problem:
        problem = self._catalog.get(slug)
        if problem is None:
            raise CannotJudge(f"The problem {slug} is no longer installed.")
        return problem


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
