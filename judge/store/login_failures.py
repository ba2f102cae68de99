"""Counters of wrong passwords. Each starts with a guess, and is dropped when it expires."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, select

from judge.store.models import login_failures


def counted(
    db: Connection, digests: Collection[str], now: datetime
) -> dict[str, tuple[int, datetime]]:
    """The count and the expiry of each counter that is running."""
    query = select(login_failures).where(
        login_failures.c.digest.in_(digests), login_failures.c.expires > now
    )
    return {row.digest: (row.times, row.expires) for row in db.execute(query)}


def add(db: Connection, digests: Collection[str], now: datetime, expires: datetime) -> None:
    db.execute(login_failures.delete().where(login_failures.c.expires <= now))
    for digest in digests:
        raised = (
            login_failures.update()
            .filter_by(digest=digest)
            .values(times=login_failures.c.times + 1)
        )
        if not db.execute(raised).rowcount:
            db.execute(login_failures.insert().values(digest=digest, times=1, expires=expires))


def take_back(db: Connection, digests: Collection[str]) -> None:
    which = login_failures.c.digest.in_(digests)
    db.execute(login_failures.update().where(which).values(times=login_failures.c.times - 1))
    db.execute(login_failures.delete().where(which, login_failures.c.times <= 0))
