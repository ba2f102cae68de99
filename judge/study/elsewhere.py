"""How work that was done elsewhere changes a record. None of it earns mastery."""

from dataclasses import replace
from datetime import datetime, timedelta

from judge.study.events import Event, EventKind
from judge.study.memory import Rating, review
from judge.study.record import Record


def imported_attempt(record: Record, event: Event) -> Record:
    """An old solution, judged here. It belongs to no round, and says nothing of recall today."""
    record = replace(record, attempts=record.attempts + 1)
    if event.kind is EventKind.FAILED or record.accepted:
        return record
    due = record.due or event.at.date() + timedelta(days=1)
    solved = replace(record, accepted=True, imported=True, solution=event.id, marked_due=due)
    return solved if record.session else replace(solved, round=None)


def reported(record: Record, event: Event) -> Record:
    """The report may include attempts that are known here, so the two are not added up."""
    told = datetime.fromisoformat(event.attempted) if event.attempted else None
    latest = max(filter(None, (record.latest_attempt, told)), default=None)
    return replace(record, attempts=max(record.attempts, event.attempts), latest_attempt=latest)


def self_rated(record: Record, event: Event) -> Record:
    if record.accepted or record.counted_on(event.at.date()) or event.rating is None:
        return record
    rating = Rating(event.rating)
    return replace(
        record,
        attempts=record.attempts + 1,
        latest_attempt=event.at,
        marked=record.marked or rating is not Rating.AGAIN,
        marked_due=None,
        memory=review(record.memory, rating, event.at),
    )
