"""Submit: judge code on a problem's whole suite, and keep it."""

import hashlib
import time
from dataclasses import replace

from judge.dispatch import fault, kinds
from judge.practice import history
from judge.practice.inputs import check_code
from judge.practice.learning.study import as_shown, read_record
from judge.practice.pending import Entry
from judge.practice.school import School
from judge.practice.views import Submission, SubmissionPage
from judge.refusals import Conflict, InvalidInput, Locked, NotFound, refusals
from judge.store import Connection, is_id, new_id, submissions
from judge.store.submissions import SubmissionRow
from judge.study import visible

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
    with refusals(), school.pending.writing(learner) as (db, entries):
        row = submissions.with_key(db, learner, digest) if digest else None
        if row is None:
            created = history.next_moment(db, learner, slug, school.clock())
            row = SubmissionRow(learner, new_id(), slug, language, source, created, digest)
            entries.append(school.pending.add(db, row))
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
        record = history.load(db, learner, slug)
        until = (edge.created, edge.id) if edge else None
        rows = submissions.newest(db, learner, slug, limit + 1, until, after=visible(record).since)
    found = (_show(row, school.pending.find(learner, row.id)) for row in rows[:limit])
    page = tuple(as_shown(record, submission) for submission in found)
    return SubmissionPage(page, page[-1].id if len(rows) > limit else None)


def cancel(school: School, learner: str, submission_id: str) -> Submission:
    """A submission that already has its verdict keeps it."""
    with school.write(learner) as db:
        row = _visible(db, learner, submission_id)
        withdrawn = fault("You cancelled this submission. It is not an attempt.")
        result = kinds.SUBMIT.answer.dump_python(withdrawn)
        if row.result is None and submissions.finish(db, row, result, cancelled=True):
            row = replace(row, result=result, cancelled=True)
    if entry := school.pending.find(learner, row.id):
        school.pending.withdraw(entry)
    return _told(school, learner, _show(row))


def _told(school: School, learner: str, submission: Submission) -> Submission:
    """With the reason for a long wait, and without a diagnosis that is hidden."""
    if submission.status == "queued" and (why := school.dispatcher.stalled(submission.language)):
        return replace(submission, notes=(f"{why} Your code is kept, and will be judged.",))
    if not (submission.failure and submission.failure.diagnosis):
        return submission
    return as_shown(read_record(school, learner, submission.problem), submission)


def _visible(db: Connection, learner: str, submission_id: str) -> SubmissionRow:
    row = submissions.get(db, learner, submission_id) if is_id(submission_id) else None
    if row is None:
        raise NotFound(f"There is no submission {submission_id[:40]!r}.")
    seen = visible(history.load(db, learner, row.problem))
    if seen.since and (row.created, row.id) < seen.since:
        raise Locked(seen.locked["earlier_work"])
    return row


def _await(
    school: School, row: SubmissionRow, wait: float, entry: Entry | None = None
) -> Submission:
    deadline = time.monotonic() + wait
    while row.result is None:
        if entry := entry or school.pending.find(row.learner, row.id):
            if not entry.closed.wait(max(0, deadline - time.monotonic())):
                return _show(row, entry)
            row, entry = entry.row, None
            if row.result is not None:
                break
        with school.read() as db:
            row = submissions.get(db, row.learner, row.id) or row
        pause = min(_POLL_SECONDS, deadline - time.monotonic())
        if row.result is None and (pause <= 0 or school.pending.stopping.wait(pause)):
            break
    return _show(row)


def _show(row: SubmissionRow, entry: Entry | None = None) -> Submission:
    sent = row.id, row.problem, row.language, row.source, row.created
    if row.result:
        result = kinds.SUBMIT.answer.validate_python(row.result)
        return Submission(*sent, status="done", cancelled=row.cancelled, **vars(result))
    progress = entry.progress if entry else row.progress
    if progress is None:
        return Submission(*sent, status="queued")
    unsaved = entry.unsaved if entry else None
    notes = (f"The verdict cannot be saved yet. {unsaved[1]}",) if unsaved else ()
    return Submission(*sent, status="running", notes=notes, **progress)
