"""Submissions, and the tokens and leases that give each exactly one verdict.

Statements on the way to a verdict are built once: building one costs more than running it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, literal, select, tuple_

from judge.store.ids import new_id
from judge.store.models import submissions

_c = submissions.c


@dataclass(frozen=True)
class SubmissionRow:
    learner: str
    id: str
    problem: str
    language: str
    source: str
    created: datetime
    key: str | None = None
    token: str | None = None
    lease: float | None = None
    cancelled: bool = False
    result: dict[str, Any] | None = None
    progress: dict[str, Any] | None = None


_THIS = (_c.learner == bindparam("who")) & (_c.id == bindparam("which"))
_PLACE = tuple_(_c.created, _c.id)
_ADD = submissions.insert()
_GET = select(submissions).where(_THIS)
_BY_KEY = select(submissions).where(_c.learner == bindparam("who"), _c.key == bindparam("digest"))
_UPDATE_HELD = submissions.update().where(_THIS, _c.token == bindparam("held"))
_TOKEN = select(_c.token).where(_THIS)
# On PostgreSQL, leases are changed outside their learners' transactions. Passing over a row that
# one of those has locked means never waiting, and so never deadlocking.
_UPDATE_UNLOCKED = _UPDATE_HELD.where(
    select(_c.id).where(_THIS).correlate(None).with_for_update(skip_locked=True).exists()
)


def add(db: Connection, row: SubmissionRow) -> None:
    db.execute(_ADD, vars(row))


def get(db: Connection, learner: str, submission_id: str) -> SubmissionRow | None:
    found = db.execute(_GET, {"who": learner, "which": submission_id}).first()
    return SubmissionRow(**found._asdict()) if found else None


def with_key(db: Connection, learner: str, key: str) -> SubmissionRow | None:
    found = db.execute(_BY_KEY, {"who": learner, "digest": key}).first()
    return SubmissionRow(**found._asdict()) if found else None


def newest(
    db: Connection,
    learner: str,
    problem: str,
    limit: int,
    before: tuple[datetime, str] | None = None,
    after: tuple[datetime, str] | None = None,
) -> list[SubmissionRow]:
    query = select(submissions).where(_c.learner == learner, _c.problem == problem)
    if before:
        query = query.where(_place(before) > _PLACE)
    if after:
        query = query.where(_place(after) < _PLACE)
    query = query.order_by(_c.created.desc(), _c.id.desc()).limit(limit)
    return [SubmissionRow(**found._asdict()) for found in db.execute(query)]


def any_unfinished(db: Connection, learner: str, problem: str, after: tuple[datetime, str]) -> bool:
    query = select(_c.id).where(
        _c.learner == learner, _c.problem == problem, _place(after) < _PLACE, _c.lease.is_not(None)
    )
    return db.scalar(query.limit(1)) is not None


def finish(db: Connection, row: SubmissionRow, result: dict[str, Any], cancelled: bool) -> bool:
    """False, with nothing changed, if the row's token is no longer the stored one."""
    values = _held(row) | dict.fromkeys(("token", "lease", "progress"))
    values |= {"result": result, "cancelled": cancelled}
    if db.execute(_UPDATE_HELD, values).rowcount:
        return True
    # The take-over that gave this token may not be committed yet: wait for it.
    db.execute(_TOKEN.with_for_update(), _held(row))
    return db.execute(_UPDATE_HELD, values).rowcount == 1


def set_lease(
    db: Connection, row: SubmissionRow, lease: float, progress: dict[str, Any] | None = None
) -> bool:
    """False, with nothing changed, if the row's token is no longer the stored one.

    A row that another transaction is still adding or changing is left as it is, and is not lost.
    """
    if db.execute(_UPDATE_UNLOCKED, _held(row) | {"lease": lease, "progress": progress}).rowcount:
        return True
    stored = db.execute(_TOKEN, _held(row)).first()
    return stored is None or stored.token == row.token


def lapsed(db: Connection, now: float, except_tokens: Collection[str]) -> list[SubmissionRow]:
    """Unfinished submissions whose lease ends before `now`, oldest first."""
    rows = [
        SubmissionRow(**found._asdict())
        for found in db.execute(select(submissions).where(_c.lease < now))
        if found.token not in except_tokens
    ]
    return sorted(rows, key=lambda row: (row.created, row.id))


def take_over(db: Connection, row: SubmissionRow, lease: float) -> SubmissionRow | None:
    """The row with a new token, or None if someone else finished or took it first."""
    values = _held(row) | {"token": new_id(), "lease": lease, "progress": None}
    taken = db.execute(_UPDATE_UNLOCKED, values).rowcount
    return get(db, row.learner, row.id) if taken else None


def _place(place: tuple[datetime, str]) -> ColumnElement[Any]:
    return tuple_(literal(place[0], _c.created.type), literal(place[1]))


def _held(row: SubmissionRow) -> dict[str, Any]:
    return {"who": row.learner, "which": row.id, "held": row.token}
