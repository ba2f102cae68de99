"""All of a learner's rows at once, for export and import."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from judge.store import models
from judge.store.history import EventRow, State, event_row, event_values
from judge.store.submissions import SubmissionRow

_s, _e = models.submissions.c, models.events.c


def submissions(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.submissions, learner)


def drafts(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.drafts, learner)


def cases(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.saved_cases, learner)


def notes(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.notes, learner)


def events(db: Connection, learner: str) -> Iterator[tuple[str, EventRow]]:
    """Each event, with its problem."""
    query = select(_e.problem, _e.id, _e.at, _e.utc_offset, _e.kind, _e.detail)
    query = query.where(_e.learner == learner).order_by(_e.id)
    for problem, *columns in db.execute(query):
        yield problem, event_row(*columns)


def submission_places(db: Connection, learner: str) -> dict[str, tuple[str, datetime]]:
    query = select(_s.id, _s.problem, _s.created).where(_s.learner == learner)
    return {which: (problem, at) for which, problem, at in db.execute(query)}


def event_places(db: Connection, learner: str) -> dict[str, tuple[str, datetime]]:
    query = select(_e.id, _e.problem, _e.at).where(_e.learner == learner)
    return {which: (problem, at) for which, problem, at in db.execute(query)}


def unfinished(db: Connection, learner: str) -> set[str]:
    return set(db.scalars(select(_s.id).where(_s.learner == learner, _s.lease.is_not(None))))


def add_submissions(db: Connection, rows: Sequence[SubmissionRow]) -> None:
    if rows:
        db.execute(models.submissions.insert(), [vars(row) for row in rows])


def set_result(db: Connection, row: SubmissionRow) -> None:
    update = models.submissions.update().filter_by(learner=row.learner, id=row.id)
    db.execute(update.values(result=row.result, cancelled=row.cancelled))


def replace_events(
    db: Connection, learner: str, problem: str, rows: Sequence[tuple[EventRow, State]]
) -> None:
    """`rows` is the problem's whole history, each event with the record just after it."""
    db.execute(models.events.delete().filter_by(learner=learner, problem=problem))
    values = [event_values(learner, problem, row, state) for row, state in rows]
    db.execute(models.events.insert(), values)


def _rows(db: Connection, table: Table, learner: str) -> Iterator[Row[Any]]:
    yield from db.execute(select(table).filter_by(learner=learner).order_by(*table.primary_key))
