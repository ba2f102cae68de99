"""Removes all that is stored of one learner."""

from sqlalchemy import Connection

from judge.store.database import LOCAL_LEARNER
from judge.store.models import learners, metadata


def erase(db: Connection, learner: str) -> None:
    """Every table with a `learner` column is covered, so a new table needs nothing here."""
    for table in reversed(metadata.sorted_tables):
        if "learner" in table.c:
            db.execute(table.delete().filter_by(learner=learner))
    # Without this row, a write that was already on its way breaks a foreign key and stores nothing.
    # The local learner's stays, for when accounts are turned off.
    if learner != LOCAL_LEARNER:
        db.execute(learners.delete().filter_by(id=learner))
