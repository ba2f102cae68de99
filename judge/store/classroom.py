"""What the class has done, read from the derived tables. The class is every enabled account."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Connection,
    Table,
    case,
    cast,
    func,
    select,
    type_coerce,
)

from judge.store.history import State
from judge.store.models import accounts, mistakes, records

# Both databases limit the values in one statement.
_MAX_LISTED = 1000

_r, _m = records.c, mistakes.c


@dataclass(frozen=True)
class Totals:
    """`solved` counts accepted submissions only. `attempted` is tried, and solved neither way."""

    solved: int = 0
    self_reported: int = 0
    attempted: int = 0
    attempts: int = 0


@dataclass(frozen=True)
class SharedMistake:
    problem: str
    diagnosis: str
    learners: int
    times: int
    latest: datetime


def states(
    db: Connection, learners: Collection[str], problems: Collection[str]
) -> Iterator[tuple[str, str, State]]:
    """The learner, problem and state of each record. For many learners, it may give others too."""
    query = select(_r.learner, _r.problem, _r.state).where(_of(learners), _r.problem.in_(problems))
    return ((row[0], row[1], row[2]) for row in db.execute(query))


def last_active(db: Connection, learners: Collection[str]) -> dict[str, datetime]:
    query = select(_r.learner, func.max(_r.last_at)).where(_of(learners)).group_by(_r.learner)
    return {row[0]: row[1] for row in db.execute(query)}


def learner_totals(
    db: Connection, learners: Collection[str], problems: Collection[str]
) -> dict[str, Totals]:
    return _totals(db, _r.learner, _of(learners) & _r.problem.in_(problems))


def problem_totals(db: Connection, problems: Collection[str]) -> dict[str, Totals]:
    return _totals(db, _r.problem, _in_class(records) & _r.problem.in_(problems))


def commonest_mistakes(
    db: Connection, problems: Collection[str], limit: int
) -> list[SharedMistake]:
    """Those made by the most learners first, so that no one learner's habit tops the list."""
    learners, times, latest = func.count(), func.sum(_m.times), func.max(_m.latest)
    query = (
        select(_m.problem, _m.diagnosis, learners, times, latest)
        .where(_in_class(mistakes), _m.problem.in_(problems))
        .group_by(_m.problem, _m.digest, _m.diagnosis)
        .order_by(learners.desc(), times.desc(), latest.desc(), _m.problem, _m.digest)
        .limit(limit)
    )
    return [SharedMistake(*found) for found in db.execute(query)]


def _totals(db: Connection, key: Column[Any], which: ColumnElement[bool]) -> dict[str, Totals]:
    # The state is JSON held as text, which SQLite reads as it is and PostgreSQL has to cast.
    state = type_coerce(_r.state, JSON) if db.dialect.name == "sqlite" else cast(_r.state, JSON)
    accepted, marked = state["accepted"].as_boolean(), state["marked"].as_boolean()
    attempts = state["attempts"].as_integer()
    query = select(
        key,
        func.count(case((accepted, 1))),
        func.count(case((accepted, None), (marked, 1))),
        func.count(case((accepted, None), (marked, None), (attempts > 0, 1))),
        func.sum(attempts),
    )
    return {row[0]: Totals(*row[1:]) for row in db.execute(query.where(which).group_by(key))}


def _of(learners: Collection[str]) -> ColumnElement[bool]:
    return _r.learner.in_(learners) if len(learners) <= _MAX_LISTED else _in_class(records)


def _in_class(table: Table) -> ColumnElement[bool]:
    return table.c.learner.in_(select(accounts.c.learner).filter_by(disabled=False))
