"""Previews an import, or judges its solutions and then stores everything.

With accounts it shares the server, and otherwise it stores in one transaction.
"""

import time
from collections import deque
from collections.abc import Iterable
from functools import cache

from judge.dispatch import Busy, Ticket, kinds
from judge.grading.results import Result, Verdict
from judge.languages import MAX_SOURCE_BYTES
from judge.practice.judging.long_jobs import JobProgress
from judge.practice.preferences import read_zone
from judge.practice.school import School
from judge.practice.transfer import quota
from judge.practice.transfer.earlier import changes, limits
from judge.practice.transfer.earlier.dates import Order
from judge.practice.transfer.earlier.files import File, LeftOut
from judge.practice.transfer.earlier.findings import Findings, Solution, find
from judge.practice.transfer.earlier.report import HistoryReport, report
from judge.practice.transfer.pacing import Pace, turn, writing
from judge.refusals import Unavailable, refusals

# Few enough to leave the learner, and everyone else, room in the queue for a Submit.
_AT_ONCE = 2
_TURN_SECONDS = 0.1
_EVENT_BYTES = 128


def preview(
    school: School, learner: str, files: Iterable[File], order: Order | None = None
) -> HistoryReport:
    findings, planned = _plan(school, learner, files, order)
    return report(school, planned, findings.left_out, None)


class HistoryImport:
    """It gets on only while it is waited for, so one that is abandoned stores nothing."""

    def __init__(
        self, school: School, learner: str, files: Iterable[File], order: Order | None = None
    ) -> None:
        self._school, self._learner = school, learner
        self._findings, planned = _plan(school, learner, files, order)
        self._waiting = deque((c.slug, solution) for c in planned for solution in c.solutions)
        self._total = len(self._waiting)
        self._judging: deque[tuple[Solution, Ticket[Result]]] = deque()
        self._results: dict[Solution, Result] = {}

    def progress(self) -> JobProgress:
        return JobProgress(False, len(self._results), self._total)

    def wait(self, seconds: float | None = None) -> HistoryReport | None:
        """The report, once everything is stored, or None if that takes longer."""
        began = time.monotonic()
        while self._waiting or self._judging:
            if seconds is not None and time.monotonic() - began >= seconds:
                return None
            with refusals():
                self._start_more()
                self._collect()
        return report(self._school, self._store(), self._findings.left_out, self._results)

    def cancel(self) -> None:
        for _, ticket in self._judging:
            ticket.cancel()

    def _store(self) -> list[changes.Change]:
        school, learner, pace = self._school, self._learner, Pace(self._school.settings.accounts)
        with turn(learner, admitted=True):
            # Again, since the record may have changed while the solutions were being judged.
            planned = _compare(school, learner, self._findings, pace)
            with writing(school.store, learner, pace) as writer:
                for change in planned:
                    changes.store(school, writer, learner, change, self._results)
        return planned

    def _start_more(self) -> None:
        while self._waiting and len(self._judging) < _AT_ONCE:
            slug, solution = self._waiting[0]
            job = self._school.job(self._learner, slug, solution.language, solution.source)
            try:
                ticket = self._school.dispatcher.start(kinds.SUBMIT, job, None)
            except Busy:
                return
            self._judging.append((solution, ticket))
            self._waiting.popleft()

    def _collect(self) -> None:
        if not self._judging:
            time.sleep(_TURN_SECONDS)
            return
        solution, ticket = self._judging[0]
        if result := ticket.wait(_TURN_SECONDS):
            if result.verdict is Verdict.JUDGE_ERROR:
                why = result.failure.message if result.failure else ""
                raise Unavailable(f"Cannot judge {solution.path}. {why} Nothing was imported.")
            self._results[solution] = result
            self._judging.popleft()


def _compare(school: School, learner: str, findings: Findings, pace: Pace) -> list[changes.Change]:
    with school.read() as db:
        planned = changes.compare(db, learner, findings, pace)
        quota.check(db, learner, school.settings.import_quota, _size(planned))
    return planned


def _size(planned: list[changes.Change]) -> int:
    texts = [change.note or "" for change in planned]
    texts += (solution.source for change in planned for solution in change.solutions)
    size = sum(len(text.encode(errors="replace")) for text in texts)
    return size + _EVENT_BYTES * sum(c.reports + c.marks + len(c.solutions) for c in planned)


def _plan(
    school: School, learner: str, files: Iterable[File], order: Order | None
) -> tuple[Findings, list[changes.Change]]:
    pace = Pace(school.settings.accounts)
    with turn(learner):
        findings = find(school, files, order, read_zone(school, learner), pace)
        _leave_out_what_cannot_be_judged(school, findings)
        planned = _compare(school, learner, findings, pace)
    if sum(len(change.solutions) for change in planned) > limits.MAX_SOLUTIONS:
        raise limits.too_much(
            f"There are more solutions than the limit of {limits.MAX_SOLUTIONS:,}"
        )
    return findings, planned


def _leave_out_what_cannot_be_judged(school: School, findings: Findings) -> None:
    status = cache(school.grader.status)
    for finding in findings.problems:
        for solution in list(finding.solutions):
            if not status(solution.language).ready:
                why = f"it cannot be judged here. {status(solution.language).explanation}"
            elif len(solution.source.encode()) > MAX_SOURCE_BYTES:
                why = f"it is over the limit of {MAX_SOURCE_BYTES // 1024} KiB"
            else:
                continue
            findings.left_out.append(LeftOut(solution.path, why.removesuffix(".")))
            finding.solutions.remove(solution)
