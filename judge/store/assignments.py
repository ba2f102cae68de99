"""What the class is asked to solve, and by when."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, select

from judge.store.models import assignments


@dataclass(frozen=True)
class AssignmentRow:
    id: str
    title: str
    plan: str | None
    problems: list[str]
    due: date


def every(db: Connection) -> list[AssignmentRow]:
    """The earliest due first."""
    query = select(assignments).order_by(assignments.c.due, assignments.c.id)
    return [AssignmentRow(**found._asdict()) for found in db.execute(query)]


def add(db: Connection, row: AssignmentRow) -> None:
    db.execute(assignments.insert(), vars(row))


def change(db: Connection, row: AssignmentRow) -> None:
    db.execute(assignments.update().filter_by(id=row.id).values(vars(row)))


def remove(db: Connection, which: str) -> None:
    db.execute(assignments.delete().filter_by(id=which))
