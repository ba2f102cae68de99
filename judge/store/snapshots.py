"""Snapshots: code that left the editor without having been submitted."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from judge.store.models import snapshots

_c = snapshots.c


@dataclass(frozen=True)
class SnapshotRow:
    learner: str
    id: str
    problem: str
    language: str
    recall: str
    at: datetime
    source: str


def add(db: Connection, row: SnapshotRow) -> None:
    db.execute(snapshots.insert(), vars(row))


def newest(db: Connection, learner: str, problem: str) -> list[SnapshotRow]:
    """All of a problem's, which are few."""
    query = select(snapshots).filter_by(learner=learner, problem=problem)
    rows = db.execute(query.order_by(_c.at.desc(), _c.id.desc()))
    return [SnapshotRow(**found._asdict()) for found in rows]


def remove(db: Connection, learner: str, ids: Collection[str]) -> None:
    if ids:
        db.execute(snapshots.delete().where(_c.learner == learner, _c.id.in_(ids)))
