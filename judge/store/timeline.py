"""One problem's history, newest first. Each page of it is a few short walks of an index."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias

from sqlalchemy import Column, Connection, Row, Table, literal, select, tuple_

from judge.store.history import State
from judge.store.models import events, snapshots, submissions

# A time and an id: where something sorts. An attempt's event and its submission share theirs.
Place: TypeAlias = tuple[datetime, str]


@dataclass(frozen=True)
class Step:
    """An event, with the record just after it."""

    place: Place
    kind: str
    detail: dict[str, Any]
    state: State


def find(db: Connection, learner: str, problem: str, entry_id: str) -> Place | None:
    for time in (events.c.at, submissions.c.created, snapshots.c.at):
        table = time.table
        # The problem is checked here so that the planner has only the primary key to choose.
        query = select(time, table.c.problem)
        found = db.execute(query.where(table.c.learner == learner, table.c.id == entry_id)).first()
        if found and found.problem == problem:
            return found[0], entry_id
    return None


def steps(
    db: Connection, learner: str, problem: str, before: Place | None, limit: int
) -> list[Step]:
    columns = events.c.at, events.c.id, events.c.kind, events.c.detail, events.c.state
    rows = _newest(db, events, columns, learner, problem, before, limit)
    return [Step((row.at, row.id), row.kind, row.detail, row.state) for row in rows]


def submitted(
    db: Connection, learner: str, problem: str, before: Place | None, limit: int
) -> list[Place]:
    columns = submissions.c.created, submissions.c.id
    rows = _newest(db, submissions, columns, learner, problem, before, limit)
    return [(row.created, row.id) for row in rows]


def has_submitted(
    db: Connection,
    learner: str,
    problem: str,
    language: str,
    sources: Collection[str],
    since: datetime | None,
) -> bool:
    query = select(submissions.c.id).filter_by(learner=learner, problem=problem, language=language)
    if since:
        query = query.where(submissions.c.created >= since)
    return db.scalar(query.where(submissions.c.source.in_(sources)).limit(1)) is not None


def _newest(
    db: Connection,
    table: Table,
    columns: tuple[Column[Any], ...],
    learner: str,
    problem: str,
    before: Place | None,
    limit: int,
) -> list[Row[Any]]:
    time = columns[0]
    query = select(*columns).where(table.c.learner == learner, table.c.problem == problem)
    if before:
        edge = tuple_(literal(before[0], time.type), literal(before[1]))
        query = query.where(tuple_(time, table.c.id) < edge)
    return list(db.execute(query.order_by(time.desc(), table.c.id.desc()).limit(limit)))
