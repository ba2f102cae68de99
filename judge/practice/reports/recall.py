"""Whether a recall check is open, and how the last one ended."""

from dataclasses import dataclass
from datetime import UTC, datetime

from judge.catalog import Problem
from judge.grading.results import Verdict
from judge.languages import starter_code
from judge.practice import history
from judge.practice.interview_log import stored
from judge.practice.learning.rounds import show_scheduled
from judge.practice.learning.study import read_record, require
from judge.practice.preferences import read_today
from judge.practice.school import School
from judge.practice.views import TypedCode
from judge.practice.workspace.diffs import DiffLine, diff
from judge.practice.workspace.drafts import left_in_check
from judge.refusals import NotFound
from judge.store import Connection, Store, submissions
from judge.study import Rating, Round, visible

# How many submissions are searched for a solution in the check's language.
_LOOK_BACK = 100


@dataclass(frozen=True)
class RecallStatus:
    """`started` is None unless a recall check or interview is open. `counts` is whether ending it
    would count towards mastery, which only the first round to end each day does.
    With `counted_today` one has, whether or not a check is open.
    """

    started: datetime | None
    counts: bool
    counted_today: bool


@dataclass(frozen=True)
class RecallSummary:
    """`submission` is the accepted one, or None after giving up. `diff` leads from the last
    accepted solution before the check to what was written in it, and is None if there was none.
    `language_before` and `language` are those of its two sides.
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
    language_before: str | None
    language: str | None


def status(school: School, learner: str, slug: str) -> RecallStatus:
    school.problem(slug)
    record = read_record(school, learner, slug)
    counted = record.counted_on(read_today(school, learner))
    started = record.session.started.astimezone(UTC) if record.session else None
    return RecallStatus(started, counts=bool(started) and not counted, counted_today=counted)


def open_sessions(store: Store, learner: str, now: datetime) -> list[str]:
    """Their kinds, such as "recall check". An interview whose time has run out is not one."""
    with store.snapshot() as db:
        records, interview = history.load_all(db, learner), stored.load_open(db, learner)
    running = interview is not None and now < interview.ends
    kinds = {visible(each).session for each in records.values() if running or not each.posed}
    return sorted(filter(None, kinds))


def has_summary(school: School, learner: str, slug: str) -> bool:
    record = read_record(school, learner, slug)
    ended = record.review.round if record.review else None
    return ended is not None and ended.recall and visible(record).shows("summary")


def summary(school: School, learner: str, slug: str) -> RecallSummary:
    problem = school.problem(slug)
    with school.read() as db:
        record = history.load(db, learner, slug)
        require(record, "summary")
        review = record.review
        if review is None or review.round is None or not review.round.recall:
            raise NotFound("No recall check of this problem has ended yet.")
        check = review.round
        written = _ended_with(db, learner, problem, check, review.solution)
        before = _compared_with(db, learner, slug, check, written)
    if before and written is None:
        written = TypedCode(
            before.language, starter_code(problem.signature).get(before.language, "")
        )
    return RecallSummary(
        id=check.id,
        started=check.started.astimezone(UTC),
        rating=review.rating,
        reason=review.reason,
        counted=review.counted,
        mastery_before=review.mastery_before,
        mastery_after=review.mastery_after,
        due=show_scheduled(school, learner, slug, record).due,
        submission=review.solution,
        diff=diff(before.source, written.source) if before and written else None,
        language_before=before.language if before else None,
        language=written.language if written else None,
    )


def _ended_with(
    db: Connection, learner: str, problem: Problem, check: Round, accepted: str | None
) -> TypedCode | None:
    """The accepted code, or else the check's draft that was edited last."""
    if accepted:
        return _submitted(db, learner, accepted)
    return next(iter(left_in_check(db, learner, problem, check.id)), None)


def _compared_with(
    db: Connection, learner: str, slug: str, check: Round, written: TypedCode | None
) -> TypedCode | None:
    """The last solution before the check: in the language of what was `written`, if any was."""
    last = _submitted(db, learner, check.solution_before) if check.solution_before else None
    if last and written and last.language != written.language:
        for row in submissions.newest(db, learner, slug, _LOOK_BACK, (check.started, check.id)):
            accepted = row.result and row.result["verdict"] == Verdict.ACCEPTED
            if accepted and row.language == written.language:
                return TypedCode(row.language, row.source)
    return last


def _submitted(db: Connection, learner: str, submission_id: str) -> TypedCode | None:
    row = submissions.get(db, learner, submission_id)
    return TypedCode(row.language, row.source) if row else None
