"""Keeps each stored record equal to the fold over its events."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta, timezone, tzinfo

from pydantic import TypeAdapter

from judge.store import Connection, history
from judge.store.history import EventRow, HereRow, RecordRow, State
from judge.store.ids import made_at
from judge.study import Event, EventKind, Record, apply
from judge.study.here import HELP, Here, apply_here, happened_here

_EVENT = TypeAdapter(Event)
_RECORD = TypeAdapter(Record)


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
    row = row_of(event)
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
    _append_here(db, learner, slug, event, is_last=not later)
    return record


def fold_here(db: Connection, learner: str, slug: str) -> None:
    """Stores what a problem's history comes to without what was imported."""
    rows = history.events_not_from_files(db, learner, slug, [kind.value for kind in HELP])
    _save_here(db, learner, slug, Here(Record()), map(event_of, rows))


def set_here_apart(db: Connection, learner: str, slug: str, first: EventRow) -> None:
    """Goes before a file's events are stored, so that an import that stops half way adds nothing
    to what was judged here.
    """
    if history.record(db, learner, slug) is None:
        history.save_record(db, learner, slug, RecordRow(first.at, first.id, encode(Record())))
    if history.here(db, learner, slug).state_here is None:
        fold_here(db, learner, slug)


def _append_here(db: Connection, learner: str, slug: str, event: Event, is_last: bool) -> None:
    row = history.here(db, learner, slug)
    if row.state_here is None and happened_here(event):
        if event.kind is EventKind.ACCEPTED:
            first = min(event.at, row.accepted_here or event.at)
            history.save_here(db, learner, slug, HereRow(accepted_here=first))
    elif row.state_here is not None and is_last:
        here = Here(decode(row.state_here), row.last_here, row.accepted_here)
        _save_here(db, learner, slug, here, [event])
    else:
        fold_here(db, learner, slug)


def _save_here(db: Connection, learner: str, slug: str, here: Here, new: Iterable[Event]) -> None:
    for event in new:
        # A file's event in the future dates all that follows after it: see `next_moment`.
        if happened_here(event) and (made := made_at(event.id)) < event.at:
            event = replace(event, at=made.astimezone(event.at.tzinfo))
        here = apply_here(here, event)
    history.save_here(db, learner, slug, HereRow(encode(here.record), here.last, here.accepted))


def event_of(row: EventRow) -> Event:
    return Event(row.id, row.at, EventKind(row.kind), **row.detail)


def row_of(event: Event) -> EventRow:
    detail = _EVENT.dump_python(event, exclude={"id", "at", "kind"}, exclude_defaults=True)
    return EventRow(event.id, event.at, event.kind.value, detail)


def encode(record: Record) -> State:
    state: State = _RECORD.dump_python(record, mode="json", exclude_none=True)
    return state


def decode(state: State) -> Record:
    return _RECORD.validate_python(state)
