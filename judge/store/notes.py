"""A learner's notes: one text for each problem."""

from sqlalchemy import Connection, select

from judge.store.models import notes


def get(db: Connection, learner: str, problem: str) -> tuple[str, int] | None:
    found = db.execute(select(notes).filter_by(learner=learner, problem=problem)).first()
    return (found.text, found.revision) if found else None


def texts(db: Connection, learner: str) -> dict[str, str]:
    """By the problem's slug."""
    return {row.problem: row.text for row in db.execute(select(notes).filter_by(learner=learner))}


def save(db: Connection, learner: str, problem: str, text: str, revision: int) -> None:
    which = {"learner": learner, "problem": problem}
    values = {"text": text, "revision": revision}
    if not db.execute(notes.update().filter_by(**which).values(values)).rowcount:
        db.execute(notes.insert().values(which | values))
