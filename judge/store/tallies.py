"""Running totals, which spare the pages from reading every attempt."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Table, TextClause, bindparam, select, text

from judge.store.models import activity, events, mistakes, submissions


@dataclass(frozen=True)
class DayRow:
    day: date
    attempts: int
    accepted: int


@dataclass(frozen=True)
class MistakeRow:
    problem: str
    diagnosis: str
    times: int
    latest: datetime


def _upsert(table: Table, changes: str) -> TextClause:
    """SQLite and PostgreSQL spell this alike, but SQLAlchemy builds it for one or the other."""
    names = table.c.keys()
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(table.primary_key.columns.keys())}) DO UPDATE SET {changes}"
    ).bindparams(*(bindparam(column.name, type_=column.type) for column in table.c))


_ADD_DAY = _upsert(
    activity,
    "attempts = activity.attempts + excluded.attempts, "
    "accepted = activity.accepted + excluded.accepted",
)
_ADD_MISTAKE = _upsert(
    mistakes,
    "times = mistakes.times + excluded.times, latest = "
    "CASE WHEN excluded.latest > mistakes.latest THEN excluded.latest ELSE mistakes.latest END, "
    "times_here = mistakes.times_here + excluded.times_here, latest_here = "
    "CASE WHEN excluded.latest_here > mistakes.latest_here THEN excluded.latest_here "
    "ELSE coalesce(mistakes.latest_here, excluded.latest_here) END",
)
_a, _m = activity.c, mistakes.c
_DAYS = (
    select(_a.day, _a.attempts, _a.accepted).where(_a.learner == bindparam("who")).order_by(_a.day)
)


def add_days(db: Connection, learner: str, rows: Sequence[DayRow]) -> None:
    if rows:
        db.execute(_ADD_DAY, [vars(row) | {"learner": learner} for row in rows])


def add_mistakes(
    db: Connection, learner: str, rows: Sequence[MistakeRow], here: bool = True
) -> None:
    """`here` says whether their attempts were judged here."""
    values = [
        vars(row)
        | {"learner": learner, "digest": _digest(row)}
        | {"times_here": row.times if here else 0, "latest_here": row.latest if here else None}
        for row in rows
    ]
    if values:
        db.execute(_ADD_MISTAKE, values)


def clear(db: Connection, learner: str) -> None:
    for table in activity, mistakes:
        db.execute(table.delete().where(table.c.learner == learner))


def days(db: Connection, learner: str) -> dict[date, tuple[int, int]]:
    """The attempts and accepted attempts of each day that has any, oldest first."""
    found = db.execute(_DAYS, {"who": learner}).all()
    return {day: (attempts, accepted) for day, attempts, accepted in found}


def commonest_mistakes(
    db: Connection, learner: str, problems: Collection[str], limit: int
) -> list[MistakeRow]:
    query = (
        select(_m.problem, _m.diagnosis, _m.times, _m.latest)
        .where(_m.learner == learner, _m.problem.in_(problems))
        .order_by(_m.times.desc(), _m.latest.desc(), _m.problem, _m.digest)
        .limit(limit)
    )
    return [MistakeRow(*found) for found in db.execute(query)]


def event_days(db: Connection, learner: str, kind: str) -> Iterator[date]:
    """The learner's day at each event of one kind that was not imported. Reads them all."""
    e = events.c
    query = select(e.at, e.utc_offset, e.detail).where(e.learner == learner, e.kind == kind)
    for at, offset, detail in db.execute(query):
        if not detail.get("imported"):
            yield (at + timedelta(seconds=offset)).date()


def results(db: Connection, learner: str) -> Iterator[tuple[str, datetime, dict[str, Any], bool]]:
    """The problem, time and result of each finished submission, and whether it is an attempt
    that was judged here. Reads them all.
    """
    s, e = submissions.c, events.c
    query = (
        select(s.problem, s.created, s.result, e.detail)
        .outerjoin(events, (e.learner == s.learner) & (e.id == s.id))
        .where(s.learner == learner, s.result.is_not(None))
    )
    for problem, created, result, detail in db.execute(query):
        here = detail is not None and not (detail.get("imported") or detail.get("from_file"))
        yield problem, created, result, here


def _digest(row: MistakeRow) -> str:
    return hashlib.sha256(row.diagnosis.encode("utf-8", "surrogatepass")).hexdigest()
