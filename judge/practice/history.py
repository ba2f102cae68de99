"""Keeps each stored record equal to the fold over its events."""

from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Any

from judge.store import Connection, history
from judge.store.history import EventRow, RecordRow, State
from judge.study import Event, Kind, Memory, Rating, Record, Review, Round, apply

DETAIL = ("hint", "last_hint", "target_minutes")


def load(db: Connection, learner: str, slug: str) -> Record:
    row = history.record(db, learner, slug)
    return decode(row.state) if row else Record()


def load_all(db: Connection, learner: str) -> dict[str, Record]:
    return {slug: decode(state) for slug, state in history.states(db, learner).items()}


def events(db: Connection, learner: str, slug: str) -> list[Event]:
    return [event_of(row) for row in history.list_events(db, learner, slug)]


def next_moment(db: Connection, learner: str, slug: str, now: datetime) -> datetime:
    """`now`, unless the clock was set back: what is done next must still sort last."""
    row = history.record(db, learner, slug)
    return row.last_at + timedelta(microseconds=1) if row and row.last_at > now else now


def local(moment: datetime, zone: tzinfo) -> datetime:
    """With a fixed offset, since times that share a zone are compared by their wall clocks."""
    return moment.astimezone(timezone(moment.astimezone(zone).utcoffset() or timedelta()))


def append(db: Connection, learner: str, slug: str, event: Event) -> Record:
    """Stores an event in its place in time, which for a slow verdict may not be the last."""
    detail = {name: value for name in DETAIL if (value := getattr(event, name))}
    row = EventRow(event.id, event.at, event.kind.value, detail)
    stored = history.record(db, learner, slug)
    state, later = stored.state if stored else None, []
    if stored and (stored.last_at, stored.last_id) > (event.at, event.id):
        state = history.state_before(db, learner, slug, row)
        later = history.list_events(db, learner, slug, after=row)

    record = apply(decode(state) if state else Record(), event)
    state = encode(record)
    history.add_event(db, learner, slug, row, state)
    for row in later:
        record = apply(record, event_of(row))
        state = encode(record)
        history.set_state(db, learner, row.id, state)
    history.save_record(db, learner, slug, RecordRow(row.at, row.id, state))
    return record


def event_of(row: EventRow) -> Event:
    return Event(row.id, row.at, Kind(row.kind), **row.detail)


def encode(value: Record | Round | Review | Memory) -> State:
    state: State = {}
    for name, field in vars(value).items():
        if isinstance(field, Round | Review | Memory):
            state[name] = encode(field)
        elif field is not None:
            state[name] = field.isoformat() if isinstance(field, date) else field
    return state


def decode(state: State) -> Record:
    return Record(**{name: _field(name, value) for name, value in state.items()})


def _field(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return _READERS[name](**{key: _field(key, item) for key, item in value.items()})
    return _READERS[name](value) if name in _READERS else value


_READERS: dict[str, Any] = {
    "round": Round,
    "review": Review,
    "memory": Memory,
    "rating": Rating,
    **dict.fromkeys(("latest_attempt", "started", "reviewed"), datetime.fromisoformat),
    **dict.fromkeys(("marked_due", "editorial_read_on", "due"), date.fromisoformat),
}
