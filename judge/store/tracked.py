"""The problems that a learner tracks."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from judge.store import models

_t = models.tracked.c


@dataclass(frozen=True)
class TrackedRow:
    problem: str
    title: str
    link: str | None = None
    number: int | None = None


def of(db: Connection, learner: str) -> dict[str, TrackedRow]:
    query = select(_t.problem, _t.title, _t.link, _t.number).where(_t.learner == learner)
    return {row.problem: TrackedRow(*row) for row in db.execute(query.order_by(_t.problem))}


def everyones(db: Connection) -> list[tuple[str, TrackedRow]]:
    query = select(_t.learner, _t.problem, _t.title, _t.link, _t.number)
    return [(learner, TrackedRow(*rest)) for learner, *rest in db.execute(query)]


def save(db: Connection, learner: str, row: TrackedRow) -> None:
    remove(db, learner, row.problem)
    db.execute(models.tracked.insert(), vars(row) | {"learner": learner})


def remove(db: Connection, learner: str, problem: str) -> None:
    db.execute(models.tracked.delete().filter_by(learner=learner, problem=problem))


def clear_study(db: Connection, learner: str, problem: str) -> None:
    """For a problem whose events and note have moved to another slug."""
    for table in models.events, models.records, models.notes:
        db.execute(table.delete().filter_by(learner=learner, problem=problem))
