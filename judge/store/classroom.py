"""What the class has done, read from the derived tables. The class is every enabled account.

Attempts, times and mistakes are only those that were judged here.
"""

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
    """`solved` counts problems accepted here, and `imported` those that only an import solved.
    `attempted` is tried here, and solved in none of the three ways.
    """

    solved: int = 0
    self_reported: int = 0
    attempted: int = 0
    attempts: int = 0
    imported: int = 0


@dataclass(frozen=True)
class Effort:
    """`accepted` is when it was first solved here. It is `claimed` if solved in any way at all."""

    attempts: int = 0
    accepted: datetime | None = None
    claimed: bool = False


@dataclass(frozen=True)
class SharedMistake:
    problem: str
    diagnosis: str
    learners: int
    times: int
    latest: datetime


def states(
    db: Connection, learners: Collection[str], problems: Collection[str]
) -> Iterator[tuple[str, str, State, State | None]]:
    """Each record's learner, problem, state and state here. It may give other learners' too."""
    query = select(_r.learner, _r.problem, _r.state, _r.state_here)
    found = db.execute(query.where(_of(learners), _r.problem.in_(problems)))
    return ((row[0], row[1], row[2], row[3]) for row in found)


def efforts(
    db: Connection, learners: Collection[str], problems: Collection[str]
) -> dict[str, dict[str, Effort]]:
    """By learner and slug. For many learners, it may give others too."""
    state = _json(db, _r.state)
    solved = state["accepted"].as_boolean() | state["marked"].as_boolean()
    query = select(_r.learner, _r.problem, _attempts(db), _r.accepted_here, solved)
    found: dict[str, dict[str, Effort]] = {}
    query = query.where(_of(learners), _r.problem.in_(problems))
    for who, slug, attempts, accepted, claimed in db.execute(query):
        found.setdefault(who, {})[slug] = Effort(attempts, accepted, claimed)
    return found


def latest_mistakes(
    db: Connection, learners: Collection[str], problems: Collection[str]
) -> dict[tuple[str, str], str]:
    """The latest diagnosis, by learner and slug."""
    query = select(_m.learner, _m.problem, _m.diagnosis).order_by(_m.latest_here, _m.digest)
    query = query.where(_of(learners, mistakes), _m.problem.in_(problems), _m.times_here > 0)
    return {(who, slug): diagnosis for who, slug, diagnosis in db.execute(query)}


def last_active(db: Connection, learners: Collection[str]) -> dict[str, datetime]:
    last = case((_r.state_here.is_(None), _r.last_at), else_=_r.last_here)
    query = select(_r.learner, func.max(last)).where(_of(learners)).group_by(_r.learner)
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
    learners, times, latest = func.count(), func.sum(_m.times_here), func.max(_m.latest_here)
    query = (
        select(_m.problem, _m.diagnosis, learners, times, latest)
        .where(_in_class(mistakes), _m.problem.in_(problems), _m.times_here > 0)
        .group_by(_m.problem, _m.digest, _m.diagnosis)
        .order_by(learners.desc(), times.desc(), latest.desc(), _m.problem, _m.digest)
        .limit(limit)
    )
    return [SharedMistake(*found) for found in db.execute(query)]


def _totals(db: Connection, key: Column[Any], which: ColumnElement[bool]) -> dict[str, Totals]:
    state, here = _json(db, _r.state), _r.accepted_here.is_not(None)
    accepted, marked = state["accepted"].as_boolean(), state["marked"].as_boolean()
    attempts = _attempts(db)
    query = select(
        key,
        func.count(_r.accepted_here),
        func.count(case((accepted, None), (marked, 1))),
        func.count(case((accepted, None), (marked, None), (attempts > 0, 1))),
        func.sum(attempts),
        func.count(case((here, None), (accepted, 1))),
    )
    return {row[0]: Totals(*row[1:]) for row in db.execute(query.where(which).group_by(key))}


def _attempts(db: Connection) -> ColumnElement[int]:
    state = _json(db, func.coalesce(_r.state_here, _r.state))
    attempts: ColumnElement[int] = state["attempts"].as_integer()
    return attempts


def _json(db: Connection, state: ColumnElement[Any]) -> ColumnElement[Any]:
    # The state is JSON held as text, which SQLite reads as it is and PostgreSQL has to cast.
    return type_coerce(state, JSON) if db.dialect.name == "sqlite" else cast(state, JSON)


def _of(learners: Collection[str], table: Table = records) -> ColumnElement[bool]:
    return table.c.learner.in_(learners) if len(learners) <= _MAX_LISTED else _in_class(table)


def _in_class(table: Table) -> ColumnElement[bool]:
    return table.c.learner.in_(select(accounts.c.learner).filter_by(disabled=False))
