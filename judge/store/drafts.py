"""What a learner has typed but not submitted: drafts, and their own Run cases."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from judge.store.models import drafts, saved_cases


@dataclass(frozen=True)
class Slot:
    learner: str
    problem: str
    language: str
    recall: str


def get(db: Connection, slot: Slot) -> tuple[str, int] | None:
    found = db.execute(select(drafts).filter_by(**vars(slot))).first()
    return (found.source, found.revision) if found else None


def of_check(db: Connection, learner: str, problem: str, recall: str) -> list[tuple[str, str]]:
    """The language and source of each draft of a recall check, the last edited first."""
    query = select(drafts).filter_by(learner=learner, problem=problem, recall=recall)
    rows = db.execute(query.order_by(drafts.c.saved.desc().nulls_last(), drafts.c.language.desc()))
    return [(row.language, row.source) for row in rows]


def save(db: Connection, slot: Slot, source: str, at: datetime | None = None) -> int:
    # Revisions run on across recall checks, so that a tab left open on one slot can never pass
    # for up to date on another.
    latest = select(func.max(drafts.c.revision)).filter_by(
        learner=slot.learner, problem=slot.problem, language=slot.language
    )
    revision: int = (db.scalar(latest) or 0) + 1
    values = {"source": source, "revision": revision, "saved": at}
    if not db.execute(drafts.update().filter_by(**vars(slot)).values(values)).rowcount:
        db.execute(drafts.insert().values(vars(slot) | values))
    return revision


def get_cases(db: Connection, learner: str, problem: str) -> list[str]:
    return db.scalar(select(saved_cases.c.cases).filter_by(learner=learner, problem=problem)) or []


def get_revised_cases(db: Connection, learner: str, problem: str) -> tuple[list[str], int]:
    """The cases with their revision, which is 0 until some are saved."""
    found = db.execute(select(saved_cases).filter_by(learner=learner, problem=problem)).first()
    return (found.cases, found.revision) if found else ([], 0)


def save_cases(db: Connection, learner: str, problem: str, cases: list[str]) -> None:
    """Moves the revision on by one."""
    which = {"learner": learner, "problem": problem}
    values = {"cases": cases, "revision": saved_cases.c.revision + 1}
    if not db.execute(saved_cases.update().filter_by(**which).values(values)).rowcount:
        db.execute(saved_cases.insert().values(cases=cases, **which))
