"""The web process's side: sends each job until a worker answers it."""

import logging
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue

from judge.catalog import Catalog
from judge.catalog.contents import fingerprint
from judge.dispatch.interface import Failed
from judge.dispatch.kinds import Answer, Kind
from judge.dispatch.queueing import Queueing, share_of
from judge.dispatch.remote.broker import BEAT_SECONDS, ERRORS, HOLD_SECONDS, Broker, queue, seats
from judge.dispatch.remote.messages import VERSION, Order, Reply, revive
from judge.dispatch.remote.roster import Roster
from judge.dispatch.task import Task

log = logging.getLogger("judge.dispatch")

# Longer than a claim, so that a dead worker's has lapsed when the job comes again.
SILENCE_SECONDS = HOLD_SECONDS + 2
# A job that outlives this many workers may be what ends them.
MAX_LOSSES = 5
# Another process does not say when it frees a seat.
_SEAT_POLL_SECONDS = 0.1


@dataclass
class _Errand:
    task: Task
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    seat: str | None = None
    # When to send it, unless a worker is heard from first.
    due: float = 0
    # When it last had a worker to go to.
    hopeful_at: float = field(default_factory=time.monotonic)
    losses: int = 0
    refusals: dict[str, str] = field(default_factory=dict)


class RemoteDispatcher(Queueing):
    """Only the sending thread touches an errand, and no request waits for the broker."""

    def __init__(self, catalog: Catalog, url: str, limit: int) -> None:
        super().__init__(limit)
        self._catalog, self._broker = catalog, Broker(url)
        self._fingerprint = cache(fingerprint)
        self._name = uuid.uuid4().hex
        self._errands: dict[str, _Errand] = {}
        self._to_leave: list[tuple[str, str]] = []
        self._news: SimpleQueue[_Errand | Reply | None] = SimpleQueue()
        # A callback stores a verdict, and may have to wait for the database.
        self._callbacks = ThreadPoolExecutor(4, "verdict")
        self.roster = Roster(self._broker)
        self.roster.refresh()
        self._sender = threading.Thread(target=self._send_all, name="sender", daemon=True)
        self._sender.start()
        threading.Thread(target=self._listen, name="listener", daemon=True).start()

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

    def _admit(self, task: Task) -> None:
        self._news.put(_Errand(task))

    def _forget(self, task: Task) -> None:
        super()._forget(task)
        if task.future.cancelled():
            self._news.put(None)

    def _listen(self) -> None:
        while not self._closed:
            try:
                if reply := self._broker.next_reply(self._name):
                    self._news.put(reply)
            except Exception as error:
                if not self._closed and not isinstance(error, ERRORS):
                    log.exception("Cannot read a worker's reply")
                time.sleep(0.2)

    def _send_all(self) -> None:
        next_beat = 0.0
        while not self._closed:
            try:
                self._read_news()
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + BEAT_SECONDS
                    self.roster.refresh()
                    self._renew_seats()
                self._send_due()
            except ERRORS as error:
                log.warning("%s", self._broker.complaint(error))
                next_beat = 0
                time.sleep(0.2)
            except Exception:
                log.exception("Cannot look after the workers' jobs")
        held = [(each.id, each.seat) for each in self._errands.values() if each.seat]
        with suppress(*ERRORS):
            self._broker.leave_seats(self._to_leave + held)

    def _read_news(self) -> None:
        with suppress(Empty):
            news = self._news.get(timeout=_SEAT_POLL_SECONDS)
            while True:
                if isinstance(news, _Errand):
                    self._errands[news.id] = news
                elif news and news.id in self._errands:
                    self._hear(self._errands[news.id], news)
                news = self._news.get_nowait()

    def _hear(self, errand: _Errand, reply: Reply) -> None:
        task, now = errand.task, time.monotonic()
        if reply.event in ("refused", "left"):
            errand.due, task.started_at = 0, None
            if reply.event == "refused":
                log.warning("The worker %s refused a job: %s", reply.worker, reply.content)
                self.meter.mishap("refused")
                errand.refusals[reply.worker] = reply.content
            return
        errand.due, task.started_at = now + SILENCE_SECONDS, now - reply.seconds
        if reply.event == "progress":
            task.watch.passed, task.watch.total = reply.content
        elif reply.event == "answer":
            self._end(errand, revive(task.kind, reply.content))
        else:
            self._end(errand, task.failed(reply.content))

    def _renew_seats(self) -> None:
        seated = {each.id: [each.seat] for each in self._errands.values() if each.seat}
        if seated and self.roster.members:
            for key, seat in zip(seated, self._broker.take_seats(seated.items()), strict=True):
                if seat is None:
                    errand = self._errands[key]
                    errand.seat, errand.due, errand.task.started_at = None, 0, None

    def _send_due(self) -> None:
        now, routes = time.monotonic(), []
        for errand in list(self._errands.values()):
            if errand.task.future.cancelled():
                self._drop(errand)
            elif now < errand.due:
                errand.hopeful_at = now
            elif to := self._route(errand, now):
                routes.append((errand, to))
            else:
                # Or it would hold up its owner's jobs in the languages that can be judged.
                self._unseat(errand)
        if not self.roster.members:
            return
        if self._to_leave:
            self._broker.leave_seats(self._to_leave)
            self._to_leave.clear()
        taken = self._broker.take_seats((each.id, self._choice(each)) for each, _ in routes)
        for (errand, _), seat in zip(routes, taken, strict=True):
            errand.seat = seat
        for errand, to in routes:
            if errand.seat and (order := self._order(errand, errand.seat)):
                self._broker.send(order, to)
                errand.due = time.monotonic() + SILENCE_SECONDS

    def _route(self, errand: _Errand, now: float) -> str | None:
        """The queue for an errand that is due. Ends one that has no hope."""
        task = errand.task
        if task.started_at is not None:
            log.warning("A worker fell silent on %s. Sending the job again.", task.job.problem)
            self.meter.mishap("lost")
            task.started_at, errand.losses = None, errand.losses + 1
        able = self.roster.able(task.job.language)
        willing = [name for name in able if name not in errand.refusals]
        if errand.losses >= MAX_LOSSES:
            self._give_up(errand, f"{MAX_LOSSES} judge workers stopped while they had this job.")
        elif willing:
            errand.hopeful_at = now
            return queue(random.choice(willing) if errand.refusals else task.job.language)
        elif able:
            self._give_up(errand, f"Every judge worker refused this. {errand.refusals[able[0]]}")
        # Only a submission is stored, and so can wait for as long as it takes.
        elif task.kind is not Kind.SUBMIT and now > errand.hopeful_at + SILENCE_SECONDS:
            self._give_up(errand, self.roster.status(task.job.language).detail)
        return None

    def _choice(self, errand: _Errand) -> list[str]:
        if errand.seat:
            return [errand.seat]
        owner = errand.task.job.owner
        return seats(errand.id, 1) if owner is None else seats(owner, share_of(self.roster.slots))

    def _order(self, errand: _Errand, seat: str) -> Order | None:
        task, job = errand.task, errand.task.job
        problem = self._catalog.get(job.problem)
        with suppress(OSError):
            if problem:
                what = job.problem, self._fingerprint(problem.folder), job.language, job.source
                return Order(VERSION, errand.id, self._name, seat, task.kind, *what, task.cases)
        self._give_up(errand, f"The problem {job.problem} is no longer installed.")
        return None

    def _give_up(self, errand: _Errand, why: str) -> None:
        self._end(errand, errand.task.failed(f"{why} This is not an attempt."))

    def _end(self, errand: _Errand, result: Answer | Failed) -> None:
        self._drop(errand)
        self._callbacks.submit(self._finish, errand.task, result)

    def _drop(self, errand: _Errand) -> None:
        del self._errands[errand.id]
        self._unseat(errand)

    def _unseat(self, errand: _Errand) -> None:
        if errand.seat:
            self._to_leave.append((errand.id, errand.seat))
            errand.seat = None
