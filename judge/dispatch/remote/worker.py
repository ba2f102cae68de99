"""The worker's side: judges the jobs that it can judge rightly. It needs no database."""

import logging
import secrets
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from judge.catalog import Catalog, Problem
from judge.catalog.contents import fingerprint
from judge.dispatch.kinds import Kind, perform
from judge.dispatch.remote.broker import BEAT_SECONDS, ERRORS, Broker, queue
from judge.dispatch.remote.consumer import Consumer
from judge.dispatch.remote.messages import VERSION, Order, Reply, plain
from judge.dispatch.remote.roster import Member
from judge.grading import Cancelled, Grader, Progress
from judge.grading.grader import JudgeFault
from judge.languages import LANGUAGES

log = logging.getLogger("judge.worker")

_REPORT_SECONDS = 0.1


class _Refusal(Exception):
    pass


@dataclass(eq=False)
class _Running:
    order: Order
    watch: Progress = field(default_factory=Progress)
    began: float = field(default_factory=time.monotonic)
    reported_at: float = 0
    reported: tuple[int, int] | None = None


class Worker:
    def __init__(self, catalog: Catalog, grader: Grader, broker: Broker, slots: int) -> None:
        self.name = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self._found = {name: grader.offer(name) for name in LANGUAGES}
        self.languages = [name for name, status in self._found.items() if status.ready]
        self._catalog, self._grader, self._broker, self._slots = catalog, grader, broker, slots
        self._fingerprints = {each.slug: _fingerprint(each) for each in catalog.problems()}
        self._running: set[_Running] = set()
        # Held over a report, so that none follows a job's last reply.
        self._reporting = threading.Lock()
        self._stopping = False
        queues = [queue(name) for name in (self.name, *self.languages)]
        self._consumer = Consumer(broker.celery, self.name, queues, slots, self._take)

    def serve(self) -> None:
        """Returns only if Celery fails. After an interruption, call `close`."""
        self._consumer.start()
        next_beat = 0.0
        while self._consumer.is_alive():
            # Celery reconnects by itself, and says so in the log.
            with suppress(*ERRORS):
                if time.monotonic() >= next_beat and self._consumer.ready.is_set():
                    self._beat()
                    next_beat = time.monotonic() + BEAT_SECONDS
                with self._reporting:
                    for running in self._running.copy():
                        self._report(running)
            time.sleep(_REPORT_SECONDS)

    def close(self) -> None:
        """Hands back the jobs in hand, so that they need not be missed first."""
        self._stopping = True
        for running in self._running.copy():
            running.watch.cancel()
        self._consumer.stop()
        with suppress(*ERRORS):
            self._broker.retire(self.name)

    def _beat(self) -> None:
        statuses = self._found | {name: self._grader.offer(name) for name in self.languages}
        self._broker.announce(self.name, Member(self._slots, statuses))
        for language in self._broker.to_warm(self.languages):
            self._grader.warm_up(language)

    def _report(self, running: _Running) -> None:
        counts, now = (running.watch.passed, running.watch.total), time.monotonic()
        if counts != running.reported or now >= running.reported_at + BEAT_SECONDS:
            running.reported, running.reported_at = counts, now
            self._broker.claim(running.order, renew=True)
            self._reply(running, "progress", counts)
        if not self._broker.is_seated(running.order):
            running.watch.cancel()

    def _take(self, fields: dict[str, Any]) -> None:
        try:
            if fields["version"] != VERSION:
                why = "It runs another version of Knight School."
                self._broker.reply(
                    fields["reply_to"], Reply(fields["id"], self.name, "refused", why)
                )
                return
            order = Order(**fields)
            if self._broker.is_seated(order) and self._broker.claim(order):
                self._judge(_Running(order))
        except ERRORS as error:
            log.warning("Lost the broker during a job, which will be sent again: %s", error)

    def _judge(self, running: _Running) -> None:
        order = running.order
        self._running.add(running)
        try:
            try:
                answer = self._perform(order, running.watch)
            finally:
                with self._reporting:
                    self._running.discard(running)
        except JudgeFault as error:
            self._reply(running, "fault", str(error))
        except Cancelled:
            self._broker.unclaim(order)
            self._reply(running, "left")
        except _Refusal as why:
            log.warning("Refused a job: %s", why)
            self._broker.unclaim(order)
            self._reply(running, "refused", str(why))
        else:
            self._reply(running, "answer", answer)
            outcome = answer["verdict"] if order.kind in (Kind.SUBMIT, Kind.RUN) else "done"
            log.info(
                "kind=%s problem=%s language=%s verdict=%s judged_ms=%d",
                *(order.kind, order.problem, order.language, outcome),
                (time.monotonic() - running.began) * 1000,
            )

    def _perform(self, order: Order, watch: Progress) -> dict[str, Any]:
        if self._stopping:
            raise Cancelled
        problem = self._catalog.get(order.problem)
        if problem is None:
            raise _Refusal(f"The worker lacks the problem {order.problem}.")
        # Both, as some files were read at the start, and others are read when first needed.
        if not order.fingerprint == self._fingerprints[problem.slug] == _fingerprint(problem):
            raise _Refusal(
                f"The worker's files for {order.problem} differ from the server's. Whoever runs "
                "the server must give both the same files, and restart them."
            )
        if not (status := self._grader.status(order.language)).ready:
            raise _Refusal(status.detail)
        code = order.language, order.source
        return plain(perform(Kind(order.kind), self._grader, problem, *code, order.cases, watch))

    def _reply(self, running: _Running, event: Any, content: object = None) -> None:
        seconds = time.monotonic() - running.began
        reply = Reply(running.order.id, self.name, event, content, seconds)
        self._broker.reply(running.order.reply_to, reply)


def _fingerprint(problem: Problem) -> str | None:
    try:
        return fingerprint(problem.folder)
    except OSError:
        return None
