"""Whether a recall check is open, and how the last one ended."""

from dataclasses import dataclass
from datetime import UTC, datetime

from judge.languages import LANGUAGES, starter_code
from judge.practice import history
from judge.practice.diffs import DiffLine, diff
from judge.practice.errors import Locked, NotFound
from judge.practice.school import School
from judge.practice.study import read_record, show_study
from judge.store import Connection, Store, drafts, submissions
from judge.store.submissions import SubmissionRow
from judge.study import Event, Kind, Rating, apply


@dataclass(frozen=True)
class RecallStatus:
    """`started` is None unless a recall check is open. `counts` is whether ending that check now
    would count towards mastery, which only the first round to end each day does.
    """

    started: datetime | None
    counts: bool


@dataclass(frozen=True)
class RecallSummary:
    """`submission` is the accepted one, or None after giving up. `diff` leads from the last
    accepted solution before the check to what was written in it, and is None if there was none.
    """

    id: str
    started: datetime
    rating: Rating
    reason: str
    counted: bool
    mastery_before: int
    mastery_after: int
    due: datetime | None
    submission: str | None
    diff: tuple[DiffLine, ...] | None


def status(school: School, learner: str, slug: str) -> RecallStatus:
    school.problem(slug)
    record = read_record(school, learner, slug)
    if not record.recall:
        return RecallStatus(None, counts=False)
    now = history.local(school.clock(), school.zone)
    review = apply(record, Event("", now, Kind.GAVE_UP)).review
    return RecallStatus(record.recall.started.astimezone(UTC), bool(review and review.counted))


def any_open(store: Store, learner: str) -> bool:
    with store.snapshot() as db:
        return any(record.recall for record in history.load_all(db, learner).values())


def has_summary(school: School, learner: str, slug: str) -> bool:
    record = read_record(school, learner, slug)
    ended = record.review.round if record.review else None
    return ended is not None and ended.recall and not record.recall


def summary(school: School, learner: str, slug: str) -> RecallSummary:
    problem = school.problem(slug)
    with school.read() as db:
        record = history.load(db, learner, slug)
        if record.recall:
            raise Locked("A recall check is in progress. Finish it or give it up first.")
        review = record.review
        if review is None or review.round is None or not review.round.recall:
            raise NotFound("No recall check of this problem has ended yet.")
        check = review.round
        before = _submission(db, learner, check.solution_before)
        after = _submission(db, learner, review.solution)
        written = after.source if after else before and _left_behind(db, before, check.id)
    if before and written is None:
        written = starter_code(problem.signature).get(before.language)
    return RecallSummary(
        id=check.id,
        started=check.started.astimezone(UTC),
        rating=review.rating,
        reason=review.reason,
        counted=review.counted,
        mastery_before=review.mastery_before,
        mastery_after=review.mastery_after,
        due=show_study(school, record).due,
        submission=review.solution,
        diff=diff(before.source, written or "") if before else None,
    )


def _submission(db: Connection, learner: str, submission_id: str | None) -> SubmissionRow | None:
    return submissions.get(db, learner, submission_id) if submission_id else None


def _left_behind(db: Connection, before: SubmissionRow, check_id: str) -> str | None:
    """The draft of a check that was given up, in the earlier solution's language if it has one."""
    for language in (before.language, *LANGUAGES):
        if draft := drafts.get(db, drafts.Slot(before.learner, before.problem, language, check_id)):
            return draft[0]
    return None
