"""Mock interviews."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from judge.store.models import interviews

_c = interviews.c
_ROWS = select(_c.id, _c.started, _c.ends, _c.ended, _c.detail)


@dataclass(frozen=True)
class InterviewRow:
    id: str
    started: datetime
    ends: datetime
    ended: datetime | None
    detail: dict[str, Any]


def get(db: Connection, learner: str, interview_id: str) -> InterviewRow | None:
    found = db.execute(_ROWS.filter_by(learner=learner, id=interview_id)).first()
    return InterviewRow(*found) if found else None


def newest(db: Connection, learner: str, only_open: bool = False) -> list[InterviewRow]:
    query = _ROWS.filter_by(learner=learner).order_by(_c.started.desc(), _c.id.desc())
    query = query.where(_c.ended.is_(None)) if only_open else query
    return [InterviewRow(*found) for found in db.execute(query)]


def unended(db: Connection) -> list[tuple[str, str, datetime]]:
    """The learner, the id and the end of its time, for each interview that is still open."""
    found = db.execute(select(_c.learner, _c.id, _c.ends).where(_c.ended.is_(None)))
    return [(each.learner, each.id, each.ends) for each in found]


def save(db: Connection, learner: str, row: InterviewRow) -> None:
    update = interviews.update().filter_by(learner=learner, id=row.id)
    if not db.execute(update.values(vars(row))).rowcount:
        db.execute(interviews.insert().values(learner=learner, **vars(row)))
