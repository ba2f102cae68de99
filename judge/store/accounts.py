"""Accounts. Each is the name and the password of one learner."""

import os
from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import Connection, select

from judge.folding import name_order
from judge.store.models import accounts, credentials, learners, secrets


@dataclass(frozen=True)
class Account:
    """`learner` is its id."""

    learner: str
    name: str
    admin: bool
    disabled: bool
    created: datetime


COLUMNS = [accounts.c[field.name] for field in fields(Account)]


def get(db: Connection, learner: str) -> Account | None:
    found = db.execute(select(*COLUMNS).filter_by(learner=learner)).first()
    return Account(*found) if found else None


def named(db: Connection, name_key: str) -> Account | None:
    found = db.execute(select(*COLUMNS).filter_by(name_key=name_key)).first()
    return Account(*found) if found else None


def everyone(db: Connection) -> list[Account]:
    """By name. Sorted here, as the two databases collate differently."""
    found = [Account(*row) for row in db.execute(select(*COLUMNS))]
    return sorted(found, key=lambda account: name_order(account.name))


def admins(db: Connection) -> set[str]:
    """The learners who are admins and not disabled."""
    return set(db.scalars(select(accounts.c.learner).filter_by(admin=True, disabled=False)))


def password(db: Connection, learner: str) -> str | None:
    stored: str | None = db.scalar(select(accounts.c.password).filter_by(learner=learner))
    return stored


def add(db: Connection, account: Account, name_key: str, password: str) -> None:
    if db.scalar(select(learners.c.id).filter_by(id=account.learner)) is None:
        db.execute(learners.insert().values(id=account.learner))
    db.execute(accounts.insert().values(**asdict(account), name_key=name_key, password=password))


def change(db: Connection, learner: str, **values: object) -> None:
    db.execute(accounts.update().filter_by(learner=learner).values(values))


def without_password(db: Connection) -> set[str]:
    """The learners whose password was reset, and who have not chosen a new one."""
    return set(db.scalars(select(accounts.c.learner).where(accounts.c.password.is_(None))))


def move(db: Connection, learner: str, to: str) -> None:
    """Gives an account and its credentials to another learner. Both records stay where they are."""
    row = db.execute(select(accounts).filter_by(learner=learner)).one()._asdict()
    # The name is unique, and no account has an empty key.
    change(db, learner, name_key="")
    db.execute(accounts.insert().values(row | {"learner": to}))
    db.execute(credentials.update().filter_by(learner=learner).values(learner=to))
    db.execute(accounts.delete().filter_by(learner=learner))


def secret(db: Connection) -> bytes:
    """This installation's secret, which the first call makes."""
    value: bytes | None = db.scalar(select(secrets.c.value).filter_by(name="accounts"))
    if value is None:
        value = os.urandom(32)
        db.execute(secrets.insert().values(name="accounts", value=value))
    return value
