"""Study events, and the records derived from them. The rules are not known here."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any, TypeAlias

from sqlalchemy import Connection, Text, bindparam, select, tuple_, type_coerce

from judge.store.models import events, records

State: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class EventRow:
    id: str
    at: datetime
    kind: str
    detail: dict[str, Any]


@dataclass(frozen=True)
class RecordRow:
    last_at: datetime
    last_id: str
    state: State


@dataclass(frozen=True)
class HereRow:
    """As the columns of `records` with these names."""

    state_here: State | None = None
    last_here: datetime | None = None
    accepted_here: datetime | None = None


_e, _r = events.c, records.c
_RECORD_IS = (_r.learner == bindparam("who")) & (_r.problem == bindparam("slug"))
_RECORD = select(_r.last_at, _r.last_id, _r.state).where(_RECORD_IS)
_HERE_ROW = select(_r.state_here, _r.last_here, _r.accepted_here).where(_RECORD_IS)
_ADD_RECORD = records.insert()
_SET_RECORD = records.update().where(_RECORD_IS)

_EVENTS_OF = (_e.learner == bindparam("who")) & (_e.problem == bindparam("slug"))
_PLACE = tuple_(_e.at, _e.id)
_HERE = tuple_(bindparam("moment", type_=_e.at.type), bindparam("which", type_=_e.id.type))
_ALL = select(_e.id, _e.at, _e.utc_offset, _e.kind, _e.detail).where(_EVENTS_OF).order_by(*_PLACE)
_AFTER = _ALL.where(_PLACE > _HERE)
_STATE_BEFORE = (
    select(_e.state).where(_EVENTS_OF, _PLACE < _HERE).order_by(_e.at.desc(), _e.id.desc()).limit(1)
)
_ADD_EVENT = events.insert()
_SET_STATE = events.update().where(_e.learner == bindparam("who"), _e.id == bindparam("which"))


def record(db: Connection, learner: str, problem: str) -> RecordRow | None:
    found = db.execute(_RECORD, {"who": learner, "slug": problem}).first()
    return RecordRow(*found) if found else None


def states(db: Connection, learner: str) -> dict[str, State]:
    query = select(_r.problem, _r.state).where(_r.learner == learner)
    return {found.problem: found.state for found in db.execute(query)}


def save_record(db: Connection, learner: str, problem: str, row: RecordRow) -> None:
    if not db.execute(_SET_RECORD, {"who": learner, "slug": problem} | vars(row)).rowcount:
        db.execute(_ADD_RECORD, {"learner": learner, "problem": problem} | vars(row))


def here(db: Connection, learner: str, problem: str) -> HereRow:
    return HereRow(*db.execute(_HERE_ROW, {"who": learner, "slug": problem}).one())


def save_here(db: Connection, learner: str, problem: str, row: HereRow) -> None:
    db.execute(_SET_RECORD, {"who": learner, "slug": problem} | vars(row))


def add_event(db: Connection, learner: str, problem: str, row: EventRow, state: State) -> None:
    db.execute(_ADD_EVENT, event_values(learner, problem, row, state))


def event_values(learner: str, problem: str, row: EventRow, state: State) -> dict[str, Any]:
    offset = int((row.at.utcoffset() or timedelta()).total_seconds())
    rest = {"learner": learner, "problem": problem, "utc_offset": offset, "state": state}
    return vars(row) | rest


def event_row(which: str, at: datetime, offset: int, kind: str, detail: dict[str, Any]) -> EventRow:
    return EventRow(which, at.astimezone(timezone(timedelta(seconds=offset))), kind, detail)


def set_state(db: Connection, learner: str, event_id: str, state: State) -> None:
    db.execute(_SET_STATE, {"who": learner, "which": event_id, "state": state})


def state_before(db: Connection, learner: str, problem: str, event: EventRow) -> State | None:
    state: State | None = db.scalar(_STATE_BEFORE, _around(learner, problem, event))
    return state


def list_events(
    db: Connection, learner: str, problem: str, after: EventRow | None = None
) -> list[EventRow]:
    if after:
        found = db.execute(_AFTER, _around(learner, problem, after))
    else:
        found = db.execute(_ALL, {"who": learner, "slug": problem})
    return [event_row(*columns) for columns in found]


def events_not_from_files(
    db: Connection, learner: str, problem: str, except_kinds: Collection[str]
) -> list[EventRow]:
    """A file may have brought very many, so the database leaves them out."""
    from_file = type_coerce(_e.detail, Text).contains('"from_file":true', autoescape=True)
    query = _ALL.where(~from_file | _e.kind.in_(except_kinds))
    return [event_row(*found) for found in db.execute(query, {"who": learner, "slug": problem})]


def set_detail(db: Connection, learner: str, event: EventRow) -> None:
    db.execute(_SET_STATE, {"who": learner, "which": event.id, "detail": event.detail})


def _around(learner: str, problem: str, event: EventRow) -> dict[str, Any]:
    return {"who": learner, "slug": problem, "moment": event.at, "which": event.id}
