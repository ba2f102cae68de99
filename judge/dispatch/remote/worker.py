"""The worker's side: judges the jobs that it can judge rightly. It needs no database."""

import json
import logging
import secrets
import socket
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from celery.worker import state
from celery.worker.control import control_command

from judge.catalog import Catalog, Problem
from judge.catalog.contents import fingerprint
from judge.dispatch import Job, kinds
from judge.dispatch.remote.broker import BEAT_SECONDS, ERRORS, Broker, queue
from judge.dispatch.remote.consumer import Consumer
from judge.dispatch.remote.messages import VERSION, Member, Order, Report
from judge.dispatch.slots import Slots
from judge.grading import Cancelled, Grader, Progress
from judge.grading.grader import JudgeFault
from judge.languages import LANGUAGES

log = logging.getLogger("judge.worker")

_REPORT_SECONDS = 0.1
_OTHER_VERSION = "It runs another version of Knight School."


class _WrongWorker(Exception):
    """This worker cannot judge the job rightly, though another may."""


@dataclass(eq=False)
class _JobInHand:
    task: str
    order: Order
    watch: Progress = field(default_factory=Progress)
    began: float = field(default_factory=time.monotonic)
    reported_at: float = 0
    reported: tuple[int, int, bool] | None = None


class Worker:
    def __init__(self, catalog: Catalog, grader: Grader, broker: Broker, slots: Slots) -> None:
        self.name = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self._found = {name: grader.offer(name) for name in LANGUAGES}
        self.languages = [name for name, status in self._found.items() if status.ready]
        self._catalog, self._grader, self._broker, self._slots = catalog, grader, broker, slots
        self._in_hand: set[_JobInHand] = set()
        # Held over a report, so that none follows a job's last reply.
        self._reporting = threading.Lock()
        self._stopping = False
        queues = [queue(name) for name in (self.name, *self.languages)]
        self._consumer = Consumer(broker.celery, self.name, queues, slots, self._take)
        control_command(name="warm_up")(lambda _, language: grader.warm_up(language))
        control_command(name="prepare_cases")(lambda _, slug: self._prepare_cases(slug))

    def serve(self) -> None:
        """Returns only if Celery fails. After an interruption, call `close`."""
        self._consumer.start()
        next_beat = 0.0
        while self._consumer.is_alive():
            self._consumer.allow(self._slots.places(job.began for job in self._in_hand.copy()))
            # Celery reconnects by itself, and says so in the log.
            with suppress(*ERRORS):
                if time.monotonic() >= next_beat and self._consumer.ready.is_set():
                    self._beat()
                    next_beat = time.monotonic() + BEAT_SECONDS
                with self._reporting:
                    for job in self._in_hand.copy():
                        self._report(job)
            time.sleep(_REPORT_SECONDS)

    def close(self) -> None:
        """Hands back the jobs in hand, so that they need not be missed first."""
        self._stopping = True
        for job in self._in_hand.copy():
            job.watch.cancel()
        self._consumer.stop()
        with suppress(*ERRORS):
            self._broker.publish("member", name=self.name, member=None)

    def _beat(self) -> None:
        statuses = self._found | {name: self._grader.offer(name) for name in self.languages}
        member = asdict(Member(self._slots.count, statuses))
        self._broker.publish("member", name=self.name, member=member)

    def _prepare_cases(self, slug: str) -> None:
        if problem := self._catalog.get(slug):
            self._grader.prepare_cases(problem)

    def _report(self, job: _JobInHand) -> None:
        counts, now = (job.watch.passed, job.watch.total, job.watch.slow), time.monotonic()
        # Celery cannot end a thread, so a revoked task has to end itself.
        if job.task in state.revoked:
            job.watch.cancel()
        elif counts != job.reported or now >= job.reported_at + BEAT_SECONDS:
            job.reported, job.reported_at = counts, now
            self._reply(job, "progress", counts)
            if not self._broker.is_seated(job.order):
                job.watch.cancel()

    def _take(self, task: str, fields: dict[str, Any]) -> None:
        try:
            if fields["version"] != VERSION:
                refusal = Report(fields["id"], task, self.name, "refused", _OTHER_VERSION)
                self._broker.publish("job-report", report=vars(refusal))
            elif self._broker.is_seated(order := Order(**fields)):
                self._judge(_JobInHand(task, order))
        except ERRORS as error:
            log.warning("Lost the broker during a job, which will be sent again: %s", error)

    def _judge(self, job: _JobInHand) -> None:
        order = job.order
        self._in_hand.add(job)
        try:
            try:
                answer = self._perform(order, job.watch)
            finally:
                with self._reporting:
                    self._in_hand.discard(job)
        except JudgeFault as error:
            self._reply(job, "fault", str(error))
        except Cancelled:
            self._reply(job, "left")
        except _WrongWorker as why:
            log.warning("Refused a job: %s", why)
            self._reply(job, "refused", str(why))
        else:
            kind = kinds.BY_NAME[order.kind]
            # As text, or Celery would read a solution's `{"__type__": ...}` as one of its own.
            text = json.dumps(kind.answer.dump_python(answer))
            self._broker.celery.backend.mark_as_done(job.task, text)
            self._reply(job, "answer")
            log.info(
                "kind=%s problem=%s language=%s verdict=%s judged_ms=%d",
                *(order.kind, order.problem, order.language, kind.outcome(answer)),
                (time.monotonic() - job.began) * 1000,
            )

    def _perform(self, order: Order, watch: Progress) -> object:
        if self._stopping:
            raise Cancelled
        if (kind := kinds.BY_NAME.get(order.kind)) is None:
            raise _WrongWorker(_OTHER_VERSION)
        problem = self._catalog.get(order.problem, now=True)
        if problem is None:
            raise _WrongWorker(f"The worker lacks the problem {order.problem}.")
        if order.fingerprint != _fingerprint(problem):
            raise _WrongWorker(
                f"The worker's files for {order.problem} differ from the server's. Whoever runs "
                "the server must give both the same files."
            )
        if not (status := self._grader.status(order.language)).ready:
            raise _WrongWorker(status.detail)
        code = Job(order.problem, order.language, order.source)
        parameters = kind.parameters.validate_python(order.parameters)
        return kind.perform(self._grader, problem, code, parameters, watch)

    def _reply(self, job: _JobInHand, event: Any, content: object = None) -> None:
        seconds = time.monotonic() - job.began
        report = Report(job.order.id, job.task, self.name, event, content, seconds)
        self._broker.publish("job-report", report=vars(report))


def _fingerprint(problem: Problem) -> str | None:
    try:
        return fingerprint(problem.folder)
    except OSError:
        return None
