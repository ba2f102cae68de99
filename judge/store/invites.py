"""Invites. One is open until it expires, is used up or is revoked."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, and_, select

from judge.store.models import invites


@dataclass(frozen=True)
class Invite:
    """It makes up to `uses` accounts, and has made `used`."""

    id: str
    label: str
    created: datetime
    expires: datetime
    uses: int
    used: int


_ALL = select(*(invites.c[field.name] for field in fields(Invite)))


def _open(now: datetime) -> ColumnElement[bool]:
    return and_(invites.c.expires > now, invites.c.used < invites.c.uses)


def add(db: Connection, digest: str, invite: Invite) -> None:
    db.execute(invites.delete().where(~_open(invite.created)))
    db.execute(invites.insert().values(digest=digest, **asdict(invite)))


def still_open(db: Connection, now: datetime) -> list[Invite]:
    """Newest first."""
    return [
        Invite(*row) for row in db.execute(_ALL.where(_open(now)).order_by(invites.c.id.desc()))
    ]


def is_open(db: Connection, digest: str, now: datetime) -> bool:
    return db.execute(_ALL.where(_open(now), invites.c.digest == digest)).first() is not None


def use(db: Connection, digest: str, now: datetime) -> bool:
    which = invites.update().where(_open(now), invites.c.digest == digest)
    return db.execute(which.values(used=invites.c.used + 1)).rowcount > 0


def remove(db: Connection, invite_id: str) -> bool:
    return db.execute(invites.delete().filter_by(id=invite_id)).rowcount > 0
