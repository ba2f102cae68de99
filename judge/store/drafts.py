"""What a learner has typed but not submitted: drafts, and their own Run cases."""

from dataclasses import dataclass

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


def save(db: Connection, slot: Slot, source: str) -> int:
    # Revisions run on across recall checks, so that a tab left open on one slot can never pass
    # for up to date on another.
    latest = select(func.max(drafts.c.revision)).filter_by(
        learner=slot.learner, problem=slot.problem, language=slot.language
    )
    revision: int = (db.scalar(latest) or 0) + 1
    values = {"source": source, "revision": revision}
    if not db.execute(drafts.update().filter_by(**vars(slot)).values(values)).rowcount:
        db.execute(drafts.insert().values(vars(slot) | values))
    return revision


def get_cases(db: Connection, learner: str, problem: str) -> list[str]:
    return db.scalar(select(saved_cases.c.cases).filter_by(learner=learner, problem=problem)) or []


def save_cases(db: Connection, learner: str, problem: str, cases: list[str]) -> None:
    which = {"learner": learner, "problem": problem}
    if not db.execute(saved_cases.update().filter_by(**which).values(cases=cases)).rowcount:
        db.execute(saved_cases.insert().values(cases=cases, **which))
