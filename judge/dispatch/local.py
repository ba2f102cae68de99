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
from judge.dispatch.interface import Busy, Failed, Job, Stopped, fault
from judge.dispatch.kinds import Kind, perform
from judge.grading import Cancelled, CannotJudge, Grader, Progress, Result, RunResult, Verdict
from judge.grading.grader import JudgeFault
from judge.languages.signature import Args

log = logging.getLogger(__name__)

# A job that sleeps holds a slot and uses no core, so a job that has waited this long for a slot
# starts without one, on a spare thread.
PATIENCE_SECONDS = 1.0


class _Task:
    """`failed` turns the message for a fault of the judge's into this task's result."""

    def __init__(
        self, job: Job, work: Callable[[Problem, Progress], Any], failed: Callable[[str], Any]
    ) -> None:
        self.job, self.work, self.failed = job, work, failed
        self.watch = Progress()
        self.started = False
        # Left pending until there is a result, so that it can be cancelled at any stage.
        self.future: Future[Any] = Future()

    def progress(self) -> tuple[int, int] | None:
        return (self.watch.passed, self.watch.total) if self.started else None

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


class LocalDispatcher:
    """`limit` bounds the jobs that are queued or running, of every kind."""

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

        def work(problem: Problem, watch: Progress) -> Result:
            return self._grader.submit(problem, job.language, job.source, watch)

        return self._enqueue(_Task(job, work, fault), force, deliver)

    def run(self, job: Job, cases: list[Args]) -> RunResult:
        def work(problem: Problem, watch: Progress) -> RunResult:
            return self._grader.run(problem, job.language, job.source, cases, watch)

        def failed(message: str) -> RunResult:
            return RunResult(Verdict.JUDGE_ERROR, (), fault(message).failure)

        result: RunResult = self._enqueue(_Task(job, work, failed)).wait()
        return result

    def start(self, kind: Kind, job: Job) -> _Task:
        def work(problem: Problem, watch: Progress) -> dict[str, Any]:
            return perform(kind, self._grader, problem, job.language, job.source, watch)

        return self._enqueue(_Task(job, work, Failed))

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

    def _judge(self, task: _Task) -> Any:
        task.started = True
        try:
            return task.work(self._problem(task.job.problem), task.watch)
        except Cancelled:
            raise
        except (CannotJudge, JudgeFault) as error:
            return task.failed(str(error))
        except Exception:
            log.exception("Judging failed on %s", task.job.problem)
            return task.failed(
                "The judge failed; the server's log says why. This is not an attempt."
            )

    def _problem(self, slug: str) -> Problem:
        problem = self._catalog.get(slug)
        if problem is None:
            raise CannotJudge(f"The problem {slug} is no longer installed.")
        return problem


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
