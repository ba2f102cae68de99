"""Counters of wrong passwords. Each starts with a guess, and is dropped when it expires."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, select

from judge.store.models import guesses


def counted(
    db: Connection, digests: Collection[str], now: datetime
) -> dict[str, tuple[int, datetime]]:
    """The count and the expiry of each counter that is running."""
    query = select(guesses).where(guesses.c.digest.in_(digests), guesses.c.expires > now)
    return {row.digest: (row.times, row.expires) for row in db.execute(query)}


def add(db: Connection, digests: Collection[str], now: datetime, expires: datetime) -> None:
    db.execute(guesses.delete().where(guesses.c.expires <= now))
    for digest in digests:
        raised = guesses.update().filter_by(digest=digest).values(times=guesses.c.times + 1)
        if not db.execute(raised).rowcount:
            db.execute(guesses.insert().values(digest=digest, times=1, expires=expires))


def take_back(db: Connection, digests: Collection[str]) -> None:
    which = guesses.c.digest.in_(digests)
    db.execute(guesses.update().where(which).values(times=guesses.c.times - 1))
    db.execute(guesses.delete().where(which, guesses.c.times <= 0))
