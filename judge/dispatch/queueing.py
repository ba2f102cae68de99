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

from judge.dispatch.interface import Busy, DispatcherClosed, Failed, Job, Load
from judge.dispatch.kinds import Answer, JobKind, Parameters
from judge.dispatch.meter import Meter
from judge.dispatch.ticket import Ticket

log = logging.getLogger("judge.dispatch")

# Unfinished jobs of one owner.
OWN_LIMIT = 8


def share_of(slots: int) -> int:
    """How many of one owner's jobs are judged at once.

    A running job cannot be set aside, so the other half stays free even if nobody else asks.
    """
    return max(1, slots // 2)


class Dispatcher(ABC):
    """`limit` bounds the jobs that are queued or running, of every kind."""

    def __init__(self, limit: int) -> None:
        self.meter = Meter()
        self._limit = limit
        self._lock = threading.Condition(threading.Lock())
        self._tickets: set[Ticket[Any]] = set()
        self._owned: Counter[str | None] = Counter()
        self._closed = False

    @property
    def unfinished(self) -> int:
        return len(self._tickets)

    def load(self) -> Load:
        with self._lock:
            waiting = [ticket.queued_at for ticket in self._tickets if ticket.started_at is None]
            running = len(self._tickets) - len(waiting)
        longest = time.monotonic() - min(waiting) if waiting else 0
        return Load(len(waiting), running, longest, *self._capacity())

    def start(
        self,
        kind: JobKind[Parameters, Answer],
        job: Job,
        parameters: Parameters,
        done: Callable[[Answer], None] | None = None,
        *,
        force: bool = False,
    ) -> Ticket[Answer]:
        """Queues a job. If it gets an answer, `done` is called with it from another thread.

        `force` ignores the queue's bound, for work that was already acknowledged.
        """

        def settle(future: Future[Answer | Failed]) -> None:
            self._forget(ticket)
            if done and not future.cancelled():
                answer = future.result()
                if not isinstance(answer, Failed):
                    done(answer)

        ticket = Ticket(kind, job, parameters)
        ticket.future.add_done_callback(settle)
        with self._lock:
            if self._closed:
                raise DispatcherClosed
            own = job.owner is not None and self._owned[job.owner] >= OWN_LIMIT
            if not force and (own or len(self._tickets) >= self._limit):
                self.meter.mishap("queue_full")
                raise Busy(max(1, math.ceil(self.meter.usual_seconds)), own)
            self._tickets.add(ticket)
            self._owned[job.owner] += 1
            self._admit(ticket)
        return ticket

    def stalled(self, language: str | None = None) -> str | None:
        """Why queued jobs, or those in `language`, cannot start, other jobs aside."""
        return None

    def close(self) -> None:
        """Cancels every job."""
        with self._lock:
            self._closed = True
            tickets = list(self._tickets)
            self._lock.notify_all()
        for ticket in tickets:
            ticket.cancel()

    @abstractmethod
    def _admit(self, ticket: Ticket[Any]) -> None:
        """Called under the lock."""

    @abstractmethod
    def _capacity(self) -> tuple[int, int]:
        """Workers, and their slots in all."""

    def _forget(self, ticket: Ticket[Any]) -> None:
        with self._lock:
            self._tickets.remove(ticket)
            self._owned[ticket.job.owner] -= 1

    def _finish(self, ticket: Ticket[Answer], result: Answer | Failed) -> None:
        if not ticket.future.set_running_or_notify_cancel():
            return
        now, job = time.monotonic(), ticket.job
        began = ticket.started_at or now
        outcome = "judge_error" if isinstance(result, Failed) else ticket.kind.outcome(result)
        waited, took = began - ticket.queued_at, now - began
        self.meter.finished(ticket.kind.name, job.language, outcome, waited, took)
        ticket.future.set_result(result)
        log.info(
            "kind=%s problem=%s language=%s verdict=%s waited_ms=%d judged_ms=%d queued=%d",
            *(ticket.kind.name, job.problem, job.language, outcome, waited * 1000, took * 1000),
            self.unfinished,
        )
