"""Checks and merges the mock interviews of a record file."""

from collections import defaultdict
from datetime import timedelta

from judge.practice.interview_log import stored
from judge.practice.interview_log.stored import MAX_MINUTES, Question, StoredInterview
from judge.practice.transfer.attempts import Attempts
from judge.practice.transfer.pacing import Writer
from judge.practice.transfer.rows import CheckedRecord
from judge.refusals import Conflict, NotFound
from judge.store import Connection, interviews
from judge.study import EventKind

_START, _END = EventKind.INTERVIEW_STARTED, EventKind.INTERVIEW_ENDED


def fault_in_interviews(record: CheckedRecord) -> str | None:
    """Events and interviews must agree, or a problem could stay hidden with nothing to end."""
    kinds = defaultdict(list)
    for event in record.events:
        if event.interview or event.kind in (_START, _END):
            kinds[event.interview, event.problem].append((event.at, event.id, event.kind))
    for index, each in enumerate(record.interviews):
        in_time = each.started <= (each.ended or each.started) <= each.ends
        if not in_time or each.ends - each.started > timedelta(minutes=MAX_MINUTES):
            return f"the times of interviews[{index}] do not agree"
        for slug in each.slugs:
            # Two copies of a record may each have ended it.
            found = [kind for _, _, kind in sorted(kinds.pop((each.id, slug), []))]
            if found[:1] != [_START] or set(found[1:]) != ({_END} if each.ended else set()):
                return f"interviews[{index}] and the events of {slug} do not agree"
    return next((f"an event of {slug} belongs to no interview" for _, slug in kinds), None)


def plan_interviews(db: Connection, learner: str, record: CheckedRecord) -> int:
    """The size in bytes of what is not here yet. Raises Conflict."""
    size = 0
    opened = {row.id: (row.started, row.ends) for row in interviews.newest(db, learner, True)}
    for index, theirs in enumerate(record.interviews):
        if merged := _changed(db, learner, theirs):
            size += record.interviews.size(index)
            opened.pop(merged.id, None)
            if not merged.ended:
                opened[merged.id] = merged.started, merged.ends
    still_open = sorted(opened.values())
    if len(still_open) > 1 and still_open[-1][0] < still_open[-2][1]:
        raise Conflict(
            "The file has a mock interview in progress, and so do you. End yours, and then import "
            "it. Nothing was imported."
        )
    return size


def merge_interviews(
    writer: Writer, learner: str, record: CheckedRecord, attempts: Attempts
) -> int:
    """How many were added or changed. Of two ends the earlier holds, as it does for the events."""
    changed = 0
    for theirs in record.interviews:
        db = writer.step()
        if merged := _changed(db, learner, theirs):
            stored.save(db, learner, merged)
            # In the same step, since any request may end it, and an end needs a start to follow.
            attempts.add_bounds(db, merged.id)
            changed += 1
    return changed


def _changed(db: Connection, learner: str, theirs: StoredInterview) -> StoredInterview | None:
    try:
        ours = stored.load(db, learner, theirs.id)
    except NotFound:
        return StoredInterview(**dict(theirs))
    if (ours.started, ours.slugs) != (theirs.started, theirs.slugs):
        raise Conflict(
            f"The file gives the id {theirs.id} to another interview than the one that has "
            "it here. Nothing was imported. Export it again."
        )
    merged = _joined(ours, theirs)
    return None if merged == ours else merged


def _joined(ours: StoredInterview, theirs: StoredInterview) -> StoredInterview:
    questions = [
        Question(
            problem=mine.problem,
            visits=max(mine.visits, other.visits, key=len),
            stated=mine.stated or other.stated,
            measured=mine.measured or other.measured,
        )
        for mine, other in zip(ours.questions, theirs.questions, strict=True)
    ]
    ended = min(filter(None, (ours.ended, theirs.ended)), default=None)
    return ours.model_copy(update={"ended": ended, "questions": questions})
