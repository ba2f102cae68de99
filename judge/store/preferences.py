"""What a learner has chosen: a JSON value for each name."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, select

from judge.store.models import preferences

_OF_LEARNER = select(preferences.c.name, preferences.c.value)
_ONE = select(preferences.c.value).filter_by(learner=bindparam("who"), name=bindparam("which"))


def get(db: Connection, learner: str) -> dict[str, Any]:
    return {row.name: row.value for row in db.execute(_OF_LEARNER.filter_by(learner=learner))}


def one(db: Connection, learner: str, name: str) -> Any:
    """None if it was not chosen."""
    return db.scalar(_ONE, {"who": learner, "which": name})


def save(db: Connection, learner: str, values: Mapping[str, Any]) -> None:
    """None forgets a choice."""
    for name, value in values.items():
        db.execute(preferences.delete().filter_by(learner=learner, name=name))
        if value is not None:
            db.execute(preferences.insert().values(learner=learner, name=name, value=value))
