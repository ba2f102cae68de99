"""Submit: judge code on a problem's whole suite, and keep it."""

import hashlib
import time
from dataclasses import asdict, replace
from typing import Any

from judge.dispatch import fault
from judge.grading.results import Failure, Verdict
from judge.practice import history
from judge.practice.docket import Entry
from judge.practice.errors import Conflict, InvalidInput, Locked, NotFound
from judge.practice.inputs import check_code
from judge.practice.school import School, refusals
from judge.practice.study import read_record, undiagnosed
from judge.practice.views import Submission, SubmissionPage
from judge.store import Connection, is_id, new_id, submissions
from judge.store.submissions import SubmissionRow

MAX_PAGE = 100
# Only for a submission that another process holds: this one's own wake their waiters.
_POLL_SECONDS = 0.05


def submit(
    school: School,
    learner: str,
    slug: str,
    language: str,
    source: str,
    key: str | None = None,
    wait: float = 0,
) -> Submission:
    """The submission is on disk when this returns. The same `key` gives the same one again."""
    school.problem(slug)
    check_code(school, language, source)
    digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).hexdigest() if key else None
    with refusals(), school.docket.writing(learner) as (db, entries):
        row = submissions.with_key(db, learner, digest) if digest else None
        if row is None:
            created = history.next_moment(db, learner, slug, school.clock())
            row = SubmissionRow(learner, new_id(), slug, language, source, created, digest)
            entries.append(school.docket.add(db, row))
        elif (row.problem, row.language, row.source) != (slug, language, source):
            raise Conflict("This Idempotency-Key was used for a different submission.")
    return _told(school, learner, _await(school, row, wait, entries[0] if entries else None))


def get_submission(school: School, learner: str, submission_id: str, wait: float = 0) -> Submission:
    with school.read() as db:
        row = _visible(db, learner, submission_id)
    return _told(school, learner, _await(school, row, wait))


def list_submissions(
    school: School, learner: str, slug: str, before: str | None = None, limit: int = 20
) -> SubmissionPage:
    school.problem(slug)
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidInput(f"A page holds from 1 to {MAX_PAGE} submissions.")
    with school.read() as db:
        edge = submissions.get(db, learner, before) if before and is_id(before) else None
        if before and edge is None:
            raise InvalidInput("`before` must be the `next` of an earlier page.")
        recall = history.load(db, learner, slug).recall
        rows = submissions.newest(
            db,
            learner,
            slug,
            limit + 1,
            before=(edge.created, edge.id) if edge else None,
            after=(recall.started, recall.id) if recall else None,
        )
    page = tuple(_show(row, school.docket.find(learner, row.id)) for row in rows[:limit])
    page = tuple(map(undiagnosed, page)) if recall else page
    return SubmissionPage(page, page[-1].id if len(rows) > limit else None)


def cancel(school: School, learner: str, submission_id: str) -> Submission:
    """A submission that already has its verdict keeps it."""
    with school.write(learner) as db:
        row = _visible(db, learner, submission_id)
        result = asdict(fault("You cancelled this submission. It is not an attempt."))
        if row.result is None and submissions.finish(db, row, result, cancelled=True):
            row = replace(row, result=result, cancelled=True)
    if entry := school.docket.find(learner, row.id):
        school.docket.withdraw(entry)
    return _told(school, learner, _show(row))


def _told(school: School, learner: str, submission: Submission) -> Submission:
    """With the reason for a long wait, and without a diagnosis during a recall check."""
    if submission.status == "queued" and (why := school.dispatcher.stalled(submission.language)):
        return replace(submission, notes=(f"{why} Your code is kept, and will be judged.",))
    if not (submission.failure and submission.failure.diagnosis):
        return submission
    in_recall = read_record(school, learner, submission.problem).recall
    return undiagnosed(submission) if in_recall else submission


def _visible(db: Connection, learner: str, submission_id: str) -> SubmissionRow:
    row = submissions.get(db, learner, submission_id) if is_id(submission_id) else None
    if row is None:
        raise NotFound(f"There is no submission {submission_id[:40]!r}.")
    recall = history.load(db, learner, row.problem).recall
    if recall and (row.created, row.id) < (recall.started, recall.id):
        raise Locked("Earlier code is hidden during a recall check. Finish it or give it up.")
    return row


def _await(
    school: School, row: SubmissionRow, wait: float, entry: Entry | None = None
) -> Submission:
    deadline = time.monotonic() + wait
    while row.result is None:
        if entry := entry or school.docket.find(row.learner, row.id):
            if not entry.closed.wait(max(0, deadline - time.monotonic())):
                return _show(row, entry)
            row, entry = entry.row, None
            if row.result is not None:
                break
        with school.read() as db:
            row = submissions.get(db, row.learner, row.id) or row
        pause = min(_POLL_SECONDS, deadline - time.monotonic())
        if row.result is None and (pause <= 0 or school.docket.stopping.wait(pause)):
            break
    return _show(row)


def _show(row: SubmissionRow, entry: Entry | None = None) -> Submission:
    sent = row.id, row.problem, row.language, row.source, row.created
    if result := row.result:
        typed: dict[str, Any] = {
            "verdict": Verdict(result["verdict"]),
            "notes": tuple(result["notes"]),
            "failure": result["failure"] and Failure(**result["failure"]),
        }
        return Submission(*sent, status="done", cancelled=row.cancelled, **(result | typed))
    progress = entry.ticket.progress() if entry and entry.ticket else None
    if entry is None or progress is None:
        return Submission(*sent, status="queued")
    notes = (f"The verdict cannot be saved yet. {entry.unsaved[1]}",) if entry.unsaved else ()
    return Submission(*sent, status="running", passed=progress[0], total=progress[1], notes=notes)
