"""How each event changes a record. An event that makes no sense where it falls changes nothing."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from judge.study.events import Event, Kind
from judge.study.mastery import mastery
from judge.study.memory import Rating, review
from judge.study.record import Record, Review, Round

HARD_AFTER_FAILURES = 3


def replay(events: Iterable[Event]) -> Record:
    return reduce(apply, sorted(events, key=lambda event: (event.at, event.id)), Record())


def apply(record: Record, event: Event) -> Record:
    match event.kind:
        case Kind.ACCEPTED | Kind.FAILED:
            return _attempt(record, event)
        case Kind.HINT:
            return _hint(record, event)
        case Kind.EDITORIAL_READ:
            current = _round(record, event)
            current = current and replace(current, editorial_read_on=event.at.date())
            return replace(record, editorial_read=True, round=current)
        case Kind.MARKED if not record.solved:
            return replace(record, marked=True, marked_due=event.at.date() + timedelta(days=1))
        case Kind.UNMARKED:
            return replace(record, marked=False, marked_due=None)
        case Kind.RECALL_STARTED if record.can_recall and not record.recall:
            return _start_recall(record, event)
        case Kind.GAVE_UP if record.recall:
            return _end_round(record, event, Rating.AGAIN, "you gave up")
    return record


def _round(record: Record, event: Event) -> Round | None:
    """The round that an event falls in. The first go begins with the first piece of work."""
    if record.round is None and record.review is None:
        return Round(event.id, event.at)
    return record.round


def _attempt(record: Record, event: Event) -> Record:
    current = _round(record, event)
    record = replace(record, attempts=record.attempts + 1, latest_attempt=event.at)
    if event.kind is Kind.FAILED:
        return replace(record, round=current and replace(current, failures=current.failures + 1))
    if current:
        return _end_round(replace(record, round=current), event, *_rate(current, event))
    return _accept(record, event)


def _accept(record: Record, event: Event) -> Record:
    return replace(record, accepted=True, solution=event.id, marked_due=None)


def _hint(record: Record, event: Event) -> Record:
    current = _round(record, event)
    if current:
        current = replace(
            current,
            hints=max(current.hints, event.hint),
            every_hint=current.every_hint or event.last_hint,
        )
    return replace(
        record,
        hints=max(record.hints, event.hint),
        every_hint=record.every_hint or event.last_hint,
        round=current,
    )


def _start_recall(record: Record, event: Event) -> Record:
    # Mark solved, read the editorial, start a recall check and copy it out: that is still a
    # first go that read the editorial. From the next day on, it is recall.
    read_on = record.round.editorial_read_on if record.round else None
    recall = Round(
        event.id,
        event.at,
        recall=True,
        target_minutes=event.target_minutes,
        editorial_read_on=read_on if read_on == event.at.date() else None,
        solution_before=record.solution,
    )
    return replace(record, round=recall)


def _rate(current: Round, accepted: Event) -> tuple[Rating, str]:
    if current.editorial_read_on:
        return Rating.AGAIN, "you read the editorial first"
    if current.every_hint:
        return Rating.AGAIN, "you opened every hint"
    if current.hints:
        return Rating.HARD, f"you used {current.hints} hint{'s' if current.hints > 1 else ''}"
    if current.failures >= HARD_AFTER_FAILURES:
        return Rating.HARD, f"it took {current.failures + 1} attempts"
    in_time = accepted.at - current.started <= timedelta(minutes=current.target_minutes)
    if current.recall and not current.failures and in_time:
        return Rating.EASY, "you recalled it at the first Submit, inside the target time"
    return Rating.GOOD, "you solved it without help"


def _end_round(record: Record, event: Event, rating: Rating, reason: str) -> Record:
    memory = record.memory
    counted = memory is None or event.at.date() > memory.reviewed.date()
    accepted = event.kind is Kind.ACCEPTED
    after = replace(
        _accept(record, event) if accepted else record,
        round=None,
        marked_due=None,
        memory=review(memory, rating, event.at) if counted else memory,
    )
    solution = event.id if accepted else None
    bars = mastery(record), mastery(after)
    return replace(after, review=Review(rating, reason, counted, record.round, solution, *bars))
