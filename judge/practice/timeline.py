"""What a learner did on one problem, newest first, and what changed between two attempts."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from judge.practice import history
from judge.practice.diffs import DiffLine, diff
from judge.practice.errors import InvalidInput
from judge.practice.school import School
from judge.practice.submissions import MAX_PAGE, get_submission
from judge.practice.views import Submission
from judge.store import is_id, timeline
from judge.study import Kind, Rating, Record, mastery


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
    """

    id: str
    at: datetime
    kind: Kind | Literal["submitted"]
    submission: Submission | None = None
    hint: int | None = None
    round: RoundRating | None = None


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
    """During a recall check, the timeline goes back no further than the start of that check."""
    school.problem(slug)
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidInput(f"A page holds from 1 to {MAX_PAGE} entries.")
    with school.read() as db:
        edge = timeline.find(db, learner, slug, before) if before and is_id(before) else None
        if before and edge is None:
            raise InvalidInput("`before` must be the `next` of an earlier page.")
        recall = history.load(db, learner, slug).recall
        # One more than a page shows whether another follows, and holds the record before the last.
        steps = timeline.steps(db, learner, slug, edge, limit + 1)
        submitted = timeline.submitted(db, learner, slug, edge, limit + 1)

    records = [*(history.decode(step.state) for step in steps), Record()]
    acts = {
        step.place[1]: (Kind(step.kind), step.detail.get("hint"), _rate(earlier, record))
        for step, record, earlier in zip(steps, records, records[1:], strict=False)
    }
    places = sorted({*submitted, *(step.place for step in steps)}, reverse=True)
    if recall:
        places = [place for place in places if place >= (recall.started, recall.id)]

    entries = []
    for at, which in places[:limit]:
        submission = get_submission(school, learner, which) if (at, which) in submitted else None
        kind, hint, rating = acts.get(which, (None, None, None))
        entries.append(TimelineEntry(which, at, kind or "submitted", submission, hint, rating))
    return Timeline(tuple(entries), entries[-1].id if len(places) > limit else None)


def diff_attempts(school: School, learner: str, before_id: str, after_id: str) -> AttemptDiff:
    before, after = (get_submission(school, learner, which) for which in (before_id, after_id))
    return AttemptDiff(diff(before.source, after.source))


def _rate(before: Record, after: Record) -> RoundRating | None:
    # A first go that is accepted at once begins and ends with the same event.
    was_open = before.round is not None or before.review is None
    if not was_open or after.round or not (review := after.review):
        return None
    return RoundRating(
        recall=before.recall is not None,
        rating=review.rating,
        reason=review.reason,
        counted=review.counted,
        mastery_before=mastery(before),
        mastery_after=mastery(after),
    )
