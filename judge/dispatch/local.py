"""Judging in this process, on a fixed set of threads."""

import os
import threading
import time
from collections import Counter, deque

from judge.catalog import Catalog
from judge.dispatch.interface import Failed
from judge.dispatch.kinds import Answer, perform
from judge.dispatch.queueing import Queueing, share_of
from judge.dispatch.task import Task
from judge.grading import Cancelled, Grader
from judge.grading.grader import JudgeFault

# A job that sleeps holds a slot and uses no core, so a job that has waited this long for a slot
# starts without one, on a spare thread.
PATIENCE_SECONDS = 1.0


class LocalDispatcher(Queueing):
    """Owners take turns, and each one's jobs start in the order in which they came."""

    def __init__(self, catalog: Catalog, grader: Grader, workers: int | None, limit: int) -> None:
        super().__init__(limit)
        self._catalog, self._grader = catalog, grader
        self._slot_count = workers or cores()
        self._slots = threading.Semaphore(self._slot_count)
        # In the order of their turns.
        self._lines: dict[str | None, deque[Task]] = {}
        self._running: Counter[str | None] = Counter()
        self._threads = [
            threading.Thread(target=self._work, name=f"judge-{number}", daemon=True)
            for number in range(workers or 2 * self._slot_count)
        ]
        for thread in self._threads:
            thread.start()

    def stalled(self, language: str | None = None) -> None:
        return None

    def close(self) -> None:
        super().close()
        for thread in self._threads:
            thread.join()

    def _capacity(self) -> tuple[int, int]:
        return 1, self._slot_count

    def _admit(self, task: Task) -> None:
        self._lines.setdefault(task.job.owner, deque()).append(task)
        self._lock.notify()

    def _forget(self, task: Task) -> None:
        super()._forget(task)
        # The bound no longer counts a cancelled job, so it must not stay in its line.
        if task.future.cancelled():
            with self._lock:
                line = self._lines.get(task.job.owner)
                if line and task in line:
                    line.remove(task)
                    if not line:
                        del self._lines[task.job.owner]

    def _work(self) -> None:
        while task := self._next():
            try:
                result = self._judge(task)
            except Cancelled:
                task.future.cancel()
                continue
            finally:
                # Before the callback, so that the next job does not wait for this one's disk.
                self._end_turn(task.job.owner)
            self._finish(task, result)

    def _next(self) -> Task | None:
        share = share_of(self._slot_count)
        with self._lock:
            while not self._closed:
                for owner in self._lines:
                    if owner is None or self._running[owner] < share:
                        line = self._lines.pop(owner)
                        if len(line) > 1:
                            self._lines[owner] = line
                        self._running[owner] += 1
                        return line.popleft()
                self._lock.wait()
        return None

    def _end_turn(self, owner: str | None) -> None:
        with self._lock:
            self._running[owner] -= 1
            if owner in self._lines:
                self._lines[owner] = self._lines.pop(owner)
                self._lock.notify()

    def _judge(self, task: Task) -> Answer | Failed:
        if task.future.cancelled():
            raise Cancelled
        job = task.job
        problem = self._catalog.get(job.problem)
        if problem is None:
            return task.failed(f"The problem {job.problem} is no longer installed.")
        has_slot = self._slots.acquire(timeout=PATIENCE_SECONDS)
        task.started_at = time.monotonic()
        try:
            return perform(
                task.kind, self._grader, problem, job.language, job.source, task.cases, task.watch
            )
        except JudgeFault as error:
            return task.failed(str(error))
        finally:
            if has_slot:
                self._slots.release()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
