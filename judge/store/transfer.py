"""All of a learner's rows at once, for export and import."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, Table, bindparam, func, literal, select, tuple_

from judge.store import models
from judge.store.columns import Json, UserText
from judge.store.history import EventRow, State, event_row, event_values
from judge.store.snapshots import SnapshotRow
from judge.store.submissions import SubmissionRow

_s, _e = models.submissions.c, models.events.c
# The problem and time of each id.
Places: TypeAlias = dict[str, tuple[str, datetime]]
_WHO = bindparam("who", type_=_s.learner.type)
_IDS = bindparam("ids", type_=_s.id.type, expanding=True)
_SUBMITTED = select(_s.id, _s.problem, _s.created).where(_s.learner == _WHO, _s.id.in_(_IDS))
_HAPPENED = select(_e.id, _e.problem, _e.at).where(_e.learner == _WHO, _e.id.in_(_IDS))
# What a row counts for beside its texts. It is about the least that it takes in a record file.
_ROW_BYTES = 64


def submissions(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.submissions, learner)


def drafts(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.drafts, learner)


def snapshots(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.snapshots, learner)


def cases(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.saved_cases, learner)


def notes(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.notes, learner)


def tracked(db: Connection, learner: str) -> Iterator[Row[Any]]:
    return _rows(db, models.tracked, learner)


def events(db: Connection, learner: str) -> Iterator[tuple[str, EventRow]]:
    """Each event, with its problem."""
    query = select(_e.problem, _e.id, _e.at, _e.utc_offset, _e.kind, _e.detail)
    query = query.where(_e.learner == learner).order_by(_e.id)
    for problem, *columns in db.execute(query):
        yield problem, event_row(*columns)


def submission_places(db: Connection, learner: str, ids: Sequence[str]) -> Places:
    found = db.execute(_SUBMITTED, {"who": learner, "ids": ids})
    return {which: (problem, at) for which, problem, at in found}


def event_places(db: Connection, learner: str, ids: Sequence[str]) -> Places:
    found = db.execute(_HAPPENED, {"who": learner, "ids": ids})
    return {which: (problem, at) for which, problem, at in found}


def events_from(
    db: Connection, learner: str, problem: str, first: EventRow | None, most: int
) -> list[tuple[EventRow, State]]:
    """In order, from `first` or from the beginning, each with the record just after it."""
    query = select(_e.state, _e.id, _e.at, _e.utc_offset, _e.kind, _e.detail)
    query = query.where(_e.learner == learner, _e.problem == problem)
    if first:
        query = query.where(tuple_(_e.at, _e.id) >= (first.at, first.id))
    found = db.execute(query.order_by(_e.at, _e.id).limit(most))
    return [(event_row(*columns), state) for state, *columns in found]


def has_snapshot(db: Connection, learner: str, snapshot_id: str) -> bool:
    query = select(models.snapshots.c.id).filter_by(learner=learner, id=snapshot_id)
    return db.scalar(query) is not None


def is_in_editor(db: Connection, row: SnapshotRow) -> bool:
    query = select(models.drafts.c.problem).filter_by(
        learner=row.learner, problem=row.problem, language=row.language, source=row.source
    )
    return db.scalar(query.limit(1)) is not None


def size_of_record(db: Connection, learner: str) -> int:
    """In bytes, and a little less than its record file. What is derived does not count."""
    typed = models.notes, models.drafts, models.saved_cases, models.snapshots
    size = 0
    for table in models.submissions, models.events, models.interviews, *typed:
        texts = (c for c in table.c if isinstance(c.type, UserText | Json) and c is not _e.state)
        row = sum((func.coalesce(func.length(each), 0) for each in texts), literal(_ROW_BYTES))
        size += db.scalar(select(func.sum(row)).where(table.c.learner == learner)) or 0
    return size


def attempted_code(db: Connection, learner: str, problem: str) -> set[tuple[str, str]]:
    """The language and source of each of a problem's attempts."""
    query = select(_s.language, _s.source).where(_s.learner == learner, _s.problem == problem)
    query = query.where(_e.learner == _s.learner, _e.id == _s.id)
    return {(language, source) for language, source in db.execute(query)}


def unfinished(db: Connection, learner: str) -> set[str]:
    return set(db.scalars(select(_s.id).where(_s.learner == learner, _s.lease.is_not(None))))


def add_submissions(db: Connection, rows: Sequence[SubmissionRow]) -> None:
    if rows:
        db.execute(models.submissions.insert(), [vars(row) for row in rows])


def set_result(db: Connection, row: SubmissionRow) -> None:
    update = models.submissions.update().filter_by(learner=row.learner, id=row.id)
    db.execute(update.values(result=row.result, cancelled=row.cancelled))


def add_events(
    db: Connection, learner: str, problem: str, rows: Sequence[tuple[EventRow, State]]
) -> None:
    """Each event comes with the record just after it."""
    if rows:
        values = [event_values(learner, problem, row, state) for row, state in rows]
        db.execute(models.events.insert(), values)


def _rows(db: Connection, table: Table, learner: str) -> Iterator[Row[Any]]:
    yield from db.execute(select(table).filter_by(learner=learner).order_by(*table.primary_key))
