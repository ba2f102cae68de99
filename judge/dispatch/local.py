"""Judging in this process, on a fixed set of threads."""

import threading
import time
from collections import Counter, deque
from typing import Any

from judge.catalog import Catalog
from judge.dispatch.interface import Failed
from judge.dispatch.kinds import Answer
from judge.dispatch.queueing import Dispatcher, share_of
from judge.dispatch.slots import LONG_SECONDS, Slots
from judge.dispatch.ticket import Ticket
from judge.grading import Cancelled, Grader
from judge.grading.grader import JudgeFault


class LocalDispatcher(Dispatcher):
    """Owners take turns, and each one's jobs start in the order in which they came."""

    def __init__(
        self,
        catalog: Catalog,
        grader: Grader,
        workers: int | None,
        limit: int,
        long_jobs: int | None = None,
    ) -> None:
        super().__init__(limit)
        self._catalog, self._grader = catalog, grader
        self._slots = Slots.of(workers, long_jobs)
        # When each running job began.
        self._starts: dict[Ticket[Any], float] = {}
        # In the order of their turns.
        self._lines: dict[str | None, deque[Ticket[Any]]] = {}
        self._running: Counter[str | None] = Counter()
        self._threads = [
            threading.Thread(target=self._work, name=f"judge-{number}", daemon=True)
            for number in range(self._slots.most)
        ]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        super().close()
        for thread in self._threads:
            thread.join()

    def _capacity(self) -> tuple[int, int]:
        return 1, self._slots.count

    def _admit(self, ticket: Ticket[Any]) -> None:
        self._lines.setdefault(ticket.job.owner, deque()).append(ticket)
        self._lock.notify()

    def _forget(self, ticket: Ticket[Any]) -> None:
        super()._forget(ticket)
        # The bound no longer counts a cancelled job, so it must not stay in its line.
        if ticket.future.cancelled():
            with self._lock:
                line = self._lines.get(ticket.job.owner)
                if line and ticket in line:
                    line.remove(ticket)
                    if not line:
                        del self._lines[ticket.job.owner]

    def _work(self) -> None:
        while ticket := self._next():
            try:
                result = self._judge(ticket)
            except Cancelled:
                ticket.future.cancel()
                continue
            finally:
                # Before the callback, so that the next job does not wait for this one's disk.
                self._end_turn(ticket)
            self._finish(ticket, result)

    def _next(self) -> Ticket[Any] | None:
        share = share_of(self._slots.count)
        with self._lock:
            while not self._closed:
                if len(self._starts) >= self._slots.places(self._starts.values()):
                    # Nothing says when a job has become a long one.
                    self._lock.wait(LONG_SECONDS / 10 if self._lines else None)
                    continue
                for owner in self._lines:
                    if owner is None or self._running[owner] < share:
                        line = self._lines.pop(owner)
                        ticket = line.popleft()
                        if line:
                            self._lines[owner] = line
                        self._running[owner] += 1
                        self._starts[ticket] = ticket.started_at = time.monotonic()
                        if self._lines:
                            self._lock.notify()  # This thread may have been the one to watch them.
                        return ticket
                self._lock.wait()
        return None

    def _end_turn(self, ticket: Ticket[Any]) -> None:
        owner = ticket.job.owner
        with self._lock:
            del self._starts[ticket]
            self._running[owner] -= 1
            if owner in self._lines:
                self._lines[owner] = self._lines.pop(owner)
            if self._lines:
                self._lock.notify()

    def _judge(self, ticket: Ticket[Answer]) -> Answer | Failed:
        if ticket.future.cancelled():
            raise Cancelled
        job = ticket.job
        problem = self._catalog.get(job.problem)
        if problem is None:
            return ticket.kind.failed(f"The problem {job.problem} is no longer installed.")
        try:
            return ticket.kind.perform(self._grader, problem, job, ticket.parameters, ticket.watch)
        except JudgeFault as error:
            return ticket.kind.failed(str(error))
