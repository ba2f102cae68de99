"""The web process's side: sends each job until a worker answers it."""

import json
import logging
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any

from judge.catalog import Catalog
from judge.catalog.contents import fingerprint
from judge.dispatch.kinds import SUBMIT
from judge.dispatch.queueing import Dispatcher, share_of
from judge.dispatch.remote.broker import BEAT_SECONDS, ERRORS, HOLD_SECONDS, Broker, seats
from judge.dispatch.remote.messages import VERSION, Order, Report
from judge.dispatch.remote.roster import Roster
from judge.dispatch.ticket import Ticket

log = logging.getLogger("judge.dispatch")

# Longer than a place on the roster, so that a dead worker is off it when its job is sent again.
SILENCE_SECONDS = HOLD_SECONDS + 2
# A job that outlives this many workers may be what ends them.
MAX_LOSSES = 5
# Another process does not say when it frees a seat.
_SEAT_POLL_SECONDS = 0.1


@dataclass
class RemoteJob:
    """How far a ticket's job has got on its way to a worker."""

    ticket: Ticket[Any]
    id: str
    seat: str | None = None
    # Of the copies that were sent, the one that a worker is judging.
    task: str | None = None
    # When to send it, unless a worker is heard from first.
    due: float = 0
    # When it last had a worker to go to.
    had_worker_at: float = field(default_factory=time.monotonic)
    losses: int = 0
    refusals: dict[str, str] = field(default_factory=dict)


class RemoteDispatcher(Dispatcher):
    """Only the sending thread touches a `RemoteJob`, and no request waits for the broker."""

    def __init__(
        self, catalog: Catalog, url: str, limit: int, silence_seconds: float = SILENCE_SECONDS
    ) -> None:
        super().__init__(limit)
        self._silence_seconds = silence_seconds
        self._catalog, self._broker = catalog, Broker(url)
        self._jobs: dict[str, RemoteJob] = {}
        self._to_leave: list[tuple[str, str]] = []
        self._news: SimpleQueue[RemoteJob | Report | None] = SimpleQueue()
        # A callback stores a verdict, and may have to wait for the database.
        self._callbacks = ThreadPoolExecutor(4, "verdict")
        self.roster = Roster(self._broker, self._overhear)
        self._sender = threading.Thread(target=self._send_all, name="sender", daemon=True)
        self._sender.start()

    def stalled(self, language: str | None = None) -> str | None:
        why = self.roster.absence()
        if not why and language and not self.roster.able(language):
            return "No judge worker that is running has this language."
        return why

    def close(self) -> None:
        super().close()
        self._news.put(None)
        self._sender.join()
        self._callbacks.shutdown()
        self._broker.close()

    def _capacity(self) -> tuple[int, int]:
        return len(self.roster.members), self.roster.slots

    def _admit(self, ticket: Ticket[Any]) -> None:
        self._news.put(RemoteJob(ticket, uuid.uuid4().hex))

    def _forget(self, ticket: Ticket[Any]) -> None:
        super()._forget(ticket)
        if ticket.future.cancelled():
            self._news.put(None)

    def _overhear(self, report: Report) -> None:
        if report.id in self._jobs:
            self._news.put(report)

    def _send_all(self) -> None:
        next_beat = 0.0
        while not self._closed:
            try:
                self._read_news()
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + 2 * BEAT_SECONDS
                    self._renew_seats()
                self._send_due()
            except ERRORS as error:
                log.warning("%s", self._broker.complaint(error))
                next_beat = 0
                time.sleep(0.2)
            except Exception:
                log.exception("Cannot look after the workers' jobs")
        held = [(each.id, each.seat) for each in self._jobs.values() if each.seat]
        with suppress(*ERRORS):
            self._broker.leave_seats(self._to_leave + held)

    def _read_news(self) -> None:
        with suppress(Empty):
            news = self._news.get(timeout=_SEAT_POLL_SECONDS)
            while True:
                if isinstance(news, RemoteJob):
                    self._jobs[news.id] = news
                elif news and news.id in self._jobs:
                    self._hear(self._jobs[news.id], news)
                news = self._news.get_nowait()

    def _hear(self, remote: RemoteJob, report: Report) -> None:
        ticket, now = remote.ticket, time.monotonic()
        if remote.task not in (None, report.task) and report.event != "answer":
            self.roster.tell("revoke", task_id=report.task)
        elif report.event in ("refused", "left"):
            remote.due, remote.task, ticket.started_at = 0, None, None
            if report.event == "refused":
                log.warning("The worker %s refused a job: %s", report.worker, report.content)
                self.meter.mishap("refused")
                remote.refusals[report.worker] = report.content
        else:
            remote.due, remote.task = now + self._silence_seconds, report.task
            ticket.started_at = now - report.seconds
            if report.event == "progress":
                ticket.watch.passed, ticket.watch.total, ticket.watch.slow = report.content
            elif report.event == "fault":
                self._end(remote, ticket.kind.failed(report.content))
            elif text := self._broker.celery.backend.get_result(report.task):
                self._end(remote, ticket.kind.answer.validate_python(json.loads(text)))
                self._broker.celery.backend.forget(report.task)

    def _renew_seats(self) -> None:
        seated = {each.id: [each.seat] for each in self._jobs.values() if each.seat}
        if seated and self.roster.members:
            for key, seat in zip(seated, self._broker.take_seats(seated.items()), strict=True):
                if seat is None:
                    remote = self._jobs[key]
                    remote.seat, remote.due, remote.ticket.started_at = None, 0, None

    def _send_due(self) -> None:
        now, routes = time.monotonic(), []
        for remote in list(self._jobs.values()):
            if remote.ticket.future.cancelled():
                self._drop(remote)
                if remote.task:
                    self.roster.tell("revoke", task_id=remote.task)
            elif now < remote.due:
                remote.had_worker_at = now
            elif to := self._route(remote, now):
                routes.append((remote, to))
            else:
                # Or it would hold up its owner's jobs in the languages that can be judged.
                self._unseat(remote)
        if not self.roster.members:
            return
        if self._to_leave:
            self._broker.leave_seats(self._to_leave)
            self._to_leave.clear()
        taken = self._broker.take_seats((each.id, self._seats_for(each)) for each, _ in routes)
        for (remote, _), seat in zip(routes, taken, strict=True):
            remote.seat = seat
        for remote, to in routes:
            if remote.seat and (order := self._order(remote, remote.seat)):
                self._broker.send(order, to)
                remote.due = time.monotonic() + self._silence_seconds

    def _route(self, remote: RemoteJob, now: float) -> str | None:
        """The queue for a job that is due. Ends one that no worker will judge."""
        ticket, remote.task = remote.ticket, None
        if ticket.started_at is not None:
            log.warning("A worker fell silent on %s. Sending the job again.", ticket.job.problem)
            self.meter.mishap("lost")
            ticket.started_at, remote.losses = None, remote.losses + 1
        able = self.roster.able(ticket.job.language)
        willing = [name for name in able if name not in remote.refusals]
        if remote.losses >= MAX_LOSSES:
            self._give_up(remote, f"{MAX_LOSSES} judge workers stopped while they had this job.")
        elif willing:
            remote.had_worker_at = now
            return random.choice(willing) if remote.refusals else ticket.job.language
        elif able:
            self._give_up(remote, f"Every judge worker refused this. {remote.refusals[able[0]]}")
        # Only a submission is stored, and so can wait for as long as it takes.
        elif ticket.kind is not SUBMIT and now > remote.had_worker_at + self._silence_seconds:
            self._give_up(remote, self.roster.status(ticket.job.language).detail)
        return None

    def _seats_for(self, remote: RemoteJob) -> list[str]:
        if remote.seat:
            return [remote.seat]
        owner = remote.ticket.job.owner
        return seats(remote.id, 1) if owner is None else seats(owner, share_of(self.roster.slots))

    def _order(self, remote: RemoteJob, seat: str) -> Order | None:
        kind, job = remote.ticket.kind, remote.ticket.job
        parameters = kind.parameters.dump_python(remote.ticket.parameters)
        problem = self._catalog.get(job.problem)
        with suppress(OSError):
            if problem:
                what = job.problem, fingerprint(problem.folder), job.language, job.source
                return Order(VERSION, remote.id, seat, kind.name, *what, parameters)
        self._give_up(remote, f"The problem {job.problem} is no longer installed.")
        return None

    def _give_up(self, remote: RemoteJob, why: str) -> None:
        self._end(remote, remote.ticket.kind.failed(f"{why} This is not an attempt."))

    def _end(self, remote: RemoteJob, result: object) -> None:
        self._drop(remote)
        self._callbacks.submit(self._finish, remote.ticket, result)

    def _drop(self, remote: RemoteJob) -> None:
        del self._jobs[remote.id]
        self._unseat(remote)

    def _unseat(self, remote: RemoteJob) -> None:
        if remote.seat:
            self._to_leave.append((remote.id, remote.seat))
            remote.seat = None
