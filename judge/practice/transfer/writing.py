"""Writes the record file: ASCII, which survives any editor, with a row to a line."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import IO, Any

from judge.practice import history
from judge.practice.errors import Locked
from judge.practice.school import refusals
from judge.practice.transfer.document import (
    FORMAT,
    VERSION,
    KeptCases,
    KeptDraft,
    KeptNote,
    KeptSubmission,
)
from judge.store import Store, transfer

_encode = json.JSONEncoder(separators=(",", ":"), default=datetime.isoformat).encode


def write_record(
    store: Store, learner: str, out: IO[bytes], now: datetime, guarded: Collection[str] = ()
) -> None:
    """Refuses, having written nothing, while a problem in `guarded` has a recall check open."""
    with refusals(), store.snapshot() as db:
        records = history.load_all(db, learner)
        if any(record.recall and slug in guarded for slug, record in records.items()):
            raise Locked(
                "A recall check is in progress, and the record holds the code and notes that it "
                "hides. Finish it or give it up first, or run `knightschool export FILE`."
            )
        out.write(_encode({"format": FORMAT, "version": VERSION, "exported": now})[:-1].encode())
        events = (
            {"id": row.id, "problem": problem, "at": row.at, "kind": row.kind, **row.detail}
            for problem, row in transfer.events(db, learner)
        )
        _write(out, "submissions", transfer.submissions(db, learner), KeptSubmission.model_fields)
        _write_list(out, "events", events)
        _write(out, "notes", transfer.notes(db, learner), KeptNote.model_fields)
        _write(out, "drafts", transfer.drafts(db, learner), KeptDraft.model_fields)
        _write(out, "cases", transfer.cases(db, learner), KeptCases.model_fields)
        out.write(b"}\n")


def _write(out: IO[bytes], name: str, rows: Iterable[Any], fields: Collection[str]) -> None:
    _write_list(out, name, ({field: getattr(row, field) for field in fields} for row in rows))


def _write_list(out: IO[bytes], name: str, items: Iterable[dict[str, Any]]) -> None:
    out.write(f',\n"{name}":['.encode())
    for index, item in enumerate(items):
        out.write((b",\n" if index else b"\n") + _encode(item).encode())
    out.write(b"\n]")
