"""How each event changes a record. An event that makes no sense where it falls changes nothing."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from judge.study import elsewhere
from judge.study.events import Event, EventKind
from judge.study.mastery import mastery
from judge.study.memory import Rating, review
from judge.study.record import Posed, Record, Review, Round

HARD_AFTER_FAILURES = 3


def replay(events: Iterable[Event]) -> Record:
    return reduce(apply, sorted(events, key=lambda event: (event.at, event.id)), Record())


def apply(record: Record, event: Event) -> Record:
    match event.kind:
        case EventKind.ACCEPTED | EventKind.FAILED if event.imported:
            return elsewhere.imported_attempt(record, event)
        case EventKind.REPORTED:
            return elsewhere.reported(record, event)
        case EventKind.SELF_RATED:
            return elsewhere.self_rated(record, event)
        case EventKind.ACCEPTED | EventKind.FAILED:
            return _attempt(record, event)
        case EventKind.HINT:
            return _hint(record, event)
        case EventKind.EDITORIAL_READ:
            current = _round(record, event)
            current = current and replace(current, editorial_read_on=event.at.date())
            return replace(record, editorial_read=True, round=current)
        case EventKind.MARKED if not record.solved:
            return replace(record, marked=True, marked_due=event.at.date() + timedelta(days=1))
        case EventKind.UNMARKED if not record.imported:
            return replace(record, marked=False, marked_due=None)
        case EventKind.RECALL_STARTED if (record.solved or record.memory) and not record.session:
            return _start_recall(record, event)
        case EventKind.GAVE_UP if record.recall:
            return _end_round(record, event, Rating.AGAIN, "you gave up")
        case EventKind.INTERVIEW_STARTED if not record.posed:
            return _start_interview(record, event)
        case EventKind.INTERVIEW_ENDED if (
            record.posed and record.posed.interview == event.interview
        ):
            return _end_interview(record, record.posed, event)
    return record


def _round(record: Record, event: Event) -> Round | None:
    """The round that an event falls in. The first go begins with the first piece of work."""
    if record.round is None and record.review is None and not record.imported:
        return Round(event.id, event.at)
    return record.round


def _attempt(record: Record, event: Event) -> Record:
    current = _round(record, event)
    posed = record.posed and replace(record.posed, worked_on=True)
    record = replace(record, attempts=record.attempts + 1, latest_attempt=event.at, posed=posed)
    if event.kind is EventKind.FAILED:
        return replace(record, round=current and replace(current, failures=current.failures + 1))
    if current:
        return _end_round(replace(record, round=current), event, *_rate(current, event))
    return _accept(record, event)


def _accept(record: Record, event: Event) -> Record:
    due = record.marked_due if record.imported else None
    return replace(record, accepted=True, solution=event.id, marked_due=due)


def _hint(record: Record, event: Event) -> Record:
    current = _round(record, event)
    if current:
        current = replace(
            current,
            hints=max(current.hints, event.hint),
            every_hint=current.every_hint or event.last_hint,
        )
    if posed := record.posed:
        posed = replace(posed, hints=max(posed.hints, event.hint), worked_on=True)
    return replace(
        record,
        posed=posed,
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


def _start_interview(record: Record, event: Event) -> Record:
    """For a problem that was met before, the round is a recall check. Otherwise it is the first
    go, along with any help that this has had already.
    """
    posed = Posed(event.id, event.at, event.interview, round_before=record.round)
    if record.solved or record.memory:
        return replace(_start_recall(record, event), posed=posed)
    return replace(record, round=_round(record, event), posed=posed)


def _end_interview(record: Record, posed: Posed, event: Event) -> Record:
    if not (event.reached or posed.worked_on):
        return replace(record, posed=None, round=posed.round_before)
    record = replace(record, posed=None, debriefed=True)
    if record.round is None:
        return record
    return _end_round(record, event, Rating.AGAIN, "the interview ended before you solved it")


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
    counted = not record.counted_on(event.at.date())
    accepted = event.kind is EventKind.ACCEPTED
    after = replace(
        _accept(record, event) if accepted else record,
        round=None,
        marked_due=None,
        imported=record.imported and not accepted,
        memory=review(memory, rating, event.at) if counted else memory,
    )
    solution = event.id if accepted else None
    bars = mastery(record), mastery(after)
    return replace(after, review=Review(rating, reason, counted, record.round, solution, *bars))
