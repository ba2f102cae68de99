"""Keeps the tallies of activity and mistakes equal to what the attempts add up to."""

from collections import Counter

from judge.store import Connection, tallies
from judge.store.tallies import DayRow, MistakeRow
from judge.study import Event, EventKind


def count(db: Connection, learner: str, slug: str, attempt: Event, diagnosis: str | None) -> None:
    """Belongs in the transaction that stores the attempt's verdict."""
    if not attempt.imported:
        accepted = int(attempt.kind is EventKind.ACCEPTED)
        tallies.add_days(db, learner, [DayRow(attempt.at.date(), 1, accepted)])
    if diagnosis:
        mistake = MistakeRow(slug, diagnosis, 1, attempt.at)
        tallies.add_mistakes(db, learner, [mistake], here=not attempt.imported)


def rebuild(db: Connection, learner: str) -> None:
    """Counts everything again, from the events and the submissions."""
    accepted = Counter(tallies.event_days(db, learner, EventKind.ACCEPTED.value))
    attempts = accepted + Counter(tallies.event_days(db, learner, EventKind.FAILED.value))
    mistakes = [
        (MistakeRow(slug, diagnosis, 1, created), here)
        for slug, created, result, here in tallies.results(db, learner)
        if (diagnosis := (result.get("failure") or {}).get("diagnosis"))
    ]
    tallies.clear(db, learner)
    tallies.add_days(db, learner, [DayRow(day, n, accepted[day]) for day, n in attempts.items()])
    for here in True, False:
        tallies.add_mistakes(db, learner, [row for row, was in mistakes if was is here], here)
