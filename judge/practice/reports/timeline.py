"""What a learner did on one problem, newest first, and what changed between two attempts."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from judge.practice import history
from judge.practice.judging.submissions import MAX_PAGE, get_submission
from judge.practice.school import School
from judge.practice.views import Submission, TypedCode
from judge.practice.workspace.diffs import DiffLine, diff
from judge.practice.workspace.drafts import left_in_check
from judge.practice.workspace.snapshots import was_submitted
from judge.refusals import InvalidInput
from judge.store import is_id, snapshots, timeline
from judge.study import EventKind, Rating, Record, mastery, visible


@dataclass(frozen=True)
class RoundRating:
    """It is not `counted` if another round had already counted that day."""

    recall: bool
    rating: Rating
    reason: str
    counted: bool
    mastery_before: int
    mastery_after: int


@dataclass(frozen=True)
class TimelineEntry:
    """`kind` is "submitted" for a submission that is no attempt: one that is unfinished, was
    cancelled, or met a judge error. `round` rates the round that this entry ended.
    `unsubmitted` is the code of a "snapshot", or what was left in the check that this entry ended.
    """

    id: str
    at: datetime
    kind: EventKind | Literal["submitted", "snapshot"]
    submission: Submission | None = None
    hint: int | None = None
    round: RoundRating | None = None
    unsubmitted: tuple[TypedCode, ...] = ()


@dataclass(frozen=True)
class Timeline:
    """Newest first. `next` is the `before` that gives the following page."""

    entries: tuple[TimelineEntry, ...]
    next: str | None


@dataclass(frozen=True)
class AttemptDiff:
    lines: tuple[DiffLine, ...]


def read_timeline(
    school: School, learner: str, slug: str, before: str | None = None, limit: int = 20
) -> Timeline:
    """While earlier work is hidden, it goes back no further than the start of the open session."""
    problem = school.problem(slug)
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidInput(f"A page holds from 1 to {MAX_PAGE} entries.")
    with school.read() as db:
        edge = timeline.find(db, learner, slug, before) if before and is_id(before) else None
        if before and edge is None:
            raise InvalidInput("`before` must be the `next` of an earlier page.")
        since = visible(history.load(db, learner, slug)).since
        # One more than a page shows whether another follows, and holds the record before the last.
        steps = timeline.steps(db, learner, slug, edge, limit + 1)
        submitted = timeline.submitted(db, learner, slug, edge, limit + 1)
        kept = {
            (row.at, row.id): TypedCode(row.language, row.source)
            for row in snapshots.newest(db, learner, slug)
            if (not edge or (row.at, row.id) < edge) and (not since or row.recall == since[1])
        }
        records = [*(history.decode(step.state) for step in steps), Record()]
        acts, left = {}, {}
        for step, record, earlier in zip(steps[:limit], records, records[1:], strict=False):
            which = step.place[1]
            acts[which] = EventKind(step.kind), step.detail.get("hint"), _rate(earlier, record)
            if check := _closed_check(step, earlier, record):
                left[which] = tuple(
                    code
                    for code in left_in_check(db, learner, problem, check)
                    if not since and not was_submitted(db, learner, slug, code)
                )

    places = sorted({*submitted, *kept, *(step.place for step in steps)}, reverse=True)
    places = [place for place in places if not since or place >= since]

    entries = []
    for at, which in places[:limit]:
        if code := kept.get((at, which)):
            entries.append(TimelineEntry(which, at, "snapshot", unsubmitted=(code,)))
            continue
        submission = get_submission(school, learner, which) if (at, which) in submitted else None
        kind, hint, rating = acts.get(which, (None, None, None))
        told = submission, hint, rating, left.get(which, ())
        entries.append(TimelineEntry(which, at, kind or "submitted", *told))
    return Timeline(tuple(entries), entries[-1].id if len(places) > limit else None)


def diff_attempts(school: School, learner: str, before_id: str, after_id: str) -> AttemptDiff:
    before, after = (get_submission(school, learner, which) for which in (before_id, after_id))
    return AttemptDiff(diff(before.source, after.source))


def _closed_check(step: timeline.Step, before: Record, after: Record) -> str | None:
    """The id of the recall check or interview whose drafts go out of use with this step."""
    was_open, is_open = (each.session.id if each.session else None for each in (before, after))
    if was_open and was_open != is_open:
        return was_open
    # An import can put the start of one check inside another, where it starts nothing.
    starts = EventKind.RECALL_STARTED, EventKind.INTERVIEW_STARTED
    if step.kind in starts and is_open != step.place[1]:
        return step.place[1]
    return None


def _rate(before: Record, after: Record) -> RoundRating | None:
    # A first go that is accepted at once begins and ends with the same event.
    was_open = before.round is not None or before.review is None
    if not was_open or after.round or not (review := after.review):
        return None
    # An interview that never reached the problem leaves no round behind.
    if review == before.review:
        return None
    return RoundRating(
        recall=before.round is not None and before.round.recall,
        rating=review.rating,
        reason=review.reason,
        counted=review.counted,
        mastery_before=mastery(before),
        mastery_after=mastery(after),
    )
