"""What stands for a password: sessions, API tokens and reset links. Only digests are kept."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, bindparam, or_, select

from judge.store.accounts import COLUMNS, Account
from judge.store.models import accounts, credentials

CredentialKind = Literal["session", "token", "reset"]


@dataclass(frozen=True)
class Credential:
    id: str
    label: str
    created: datetime
    expires: datetime | None

    def has_expired(self, now: datetime) -> bool:
        return self.expires is not None and self.expires <= now


# Built once, as every request runs it.
_HOLDER = (
    select(*COLUMNS)
    .join_from(credentials, accounts)
    .where(
        credentials.c.digest == bindparam("digest"),
        credentials.c.kind == bindparam("kind"),
        or_(credentials.c.expires.is_(None), credentials.c.expires > bindparam("now")),
        ~accounts.c.disabled,
    )
)


def holder(db: Connection, kind: CredentialKind, digest: str, now: datetime) -> Account | None:
    found = db.execute(_HOLDER, {"digest": digest, "kind": kind, "now": now}).first()
    return Account(*found) if found else None


def held(db: Connection, learner: str, kind: CredentialKind) -> list[Credential]:
    """Newest first."""
    query = select(credentials).filter_by(learner=learner, kind=kind)
    rows = db.execute(query.order_by(credentials.c.id.desc()))
    return [Credential(row.id, row.label, row.created, row.expires) for row in rows]


def find(db: Connection, kind: CredentialKind, digest: str) -> Credential | None:
    row = db.execute(select(credentials).filter_by(kind=kind, digest=digest)).first()
    return Credential(row.id, row.label, row.created, row.expires) if row else None


def open_resets(db: Connection, now: datetime) -> dict[str, datetime]:
    """When each learner's reset link expires, for the links that still work."""
    query = select(credentials).filter_by(kind="reset").where(credentials.c.expires > now)
    return {row.learner: row.expires for row in db.execute(query)}


def add(
    db: Connection, learner: str, kind: CredentialKind, digest: str, credential: Credential
) -> None:
    values = asdict(credential)
    db.execute(credentials.insert().values(learner=learner, kind=kind, digest=digest, **values))


def remove(db: Connection, kind: CredentialKind, **which: str) -> bool:
    return db.execute(credentials.delete().filter_by(kind=kind, **which)).rowcount > 0


def remove_all(db: Connection, learner: str) -> None:
    db.execute(credentials.delete().filter_by(learner=learner))
