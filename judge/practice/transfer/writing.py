"""Writes the record file: ASCII, which survives any editor, with a row to a line."""

import json
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing
from datetime import datetime
from typing import IO, Any

from pydantic import BaseModel

from judge.practice import history
from judge.practice.interview_log import stored
from judge.practice.learning.study import require
from judge.practice.transfer.document import (
    FORMAT,
    VERSION,
    KeptCases,
    KeptDraft,
    KeptNote,
    KeptSnapshot,
    KeptSubmission,
    KeptTracked,
)
from judge.refusals import refusals
from judge.store import Store, preferences, transfer

_encode = json.JSONEncoder(separators=(",", ":"), default=datetime.isoformat).encode


def write_record(
    store: Store, learner: str, out: IO[bytes], now: datetime, guarded: Collection[str] = ()
) -> None:
    """Refuses, having written nothing, while a problem in `guarded` locks the export."""
    # Written outside the snapshot's block, where a failure would be blamed on the data folder.
    with closing(_pieces(store, learner, now, guarded)) as pieces:
        out.writelines(piece.encode() for piece in pieces)


def _pieces(
    store: Store, learner: str, now: datetime, guarded: Collection[str]
) -> Generator[str, None, None]:
    with refusals(), store.snapshot() as db:
        for slug, record in history.load_all(db, learner).items():
            if slug in guarded:
                require(record, "export")
        yield _encode({"format": FORMAT, "version": VERSION, "exported": now})[:-1]
        events = (
            {"id": row.id, "problem": problem, "at": row.at, "kind": row.kind, **_told(row.detail)}
            for problem, row in transfer.events(db, learner)
        )
        yield from _rows("submissions", transfer.submissions(db, learner), KeptSubmission)
        yield from _list("events", events)
        yield from _rows("notes", transfer.notes(db, learner), KeptNote)
        yield from _rows("drafts", transfer.drafts(db, learner), KeptDraft)
        yield from _rows("cases", transfer.cases(db, learner), KeptCases)
        yield from _rows("snapshots", transfer.snapshots(db, learner), KeptSnapshot)
        yield from _list("interviews", (each.model_dump() for each in stored.load_all(db, learner)))
        yield from _rows("tracked", transfer.tracked(db, learner), KeptTracked)
        yield f',\n"preferences":{_encode(preferences.get(db, learner))}}}\n'


def _told(detail: dict[str, Any]) -> dict[str, Any]:
    """Where an event came from is for each server to know, and for no file to say."""
    return {name: value for name, value in detail.items() if name != "from_file"}


def _rows(name: str, rows: Iterable[Any], model: type[BaseModel]) -> Iterator[str]:
    fields = tuple(model.model_fields)
    return _list(name, ({field: getattr(row, field) for field in fields} for row in rows))


def _list(name: str, items: Iterable[dict[str, Any]]) -> Iterator[str]:
    yield f',\n"{name}":['
    for index, item in enumerate(items):
        yield (",\n" if index else "\n") + _encode(item)
    yield "\n]"
