"""Invite links, and joining by one."""

from datetime import timedelta

from judge.accounts import names, passwords, people, sessions
from judge.accounts.registry import Registry, new_code
from judge.accounts.sessions import Session
from judge.refusals import InvalidInput, NotFound
from judge.store import invites, is_id, new_id
from judge.store.accounts import Account
from judge.store.invites import Invite

USES, MAX_USES = 1, 10_000
DAYS, MAX_DAYS = 7, 365
_CLOSED = "This invite has expired, been used up or been revoked. Ask an admin for a new one."


def make(
    registry: Registry, uses: int = USES, days: int = DAYS, label: str = ""
) -> tuple[str, Invite]:
    """The code for the link, which is not kept, and the invite."""
    if not 1 <= uses <= MAX_USES:
        raise InvalidInput(f"An invite is for 1 to {MAX_USES:,} people.")
    if not 1 <= days <= MAX_DAYS:
        raise InvalidInput(f"An invite lasts 1 to {MAX_DAYS} days.")
    code, now = new_code(), registry.clock()
    invite = Invite(new_id(), names.checked_label(label), now, now + timedelta(days), uses, 0)
    with registry.write() as db:
        invites.add(db, registry.digest(code), invite)
    return code, invite


def still_open(registry: Registry) -> list[Invite]:
    with registry.read() as db:
        return invites.still_open(db, registry.clock())


def revoke(registry: Registry, invite_id: str) -> None:
    with registry.write() as db:
        if not (is_id(invite_id) and invites.remove(db, invite_id)):
            raise NotFound("There is no such invite. It may have been revoked already.")


def check(registry: Registry, code: str) -> None:
    with registry.read() as db:
        if not invites.is_open(db, registry.digest(code), registry.clock()):
            raise NotFound(_CLOSED)


def join(registry: Registry, code: str, name: str, password: str) -> Session:
    # The cheap refusals come first, so that they cost no hash.
    check(registry, code)
    name = names.checked(name)
    with registry.read() as db:
        people.refuse_if_taken(db, name)
    hashed = passwords.hashed(password)
    with registry.write() as db:
        now = registry.clock()
        if not invites.use(db, registry.digest(code), now):
            raise NotFound(_CLOSED)
        account = people.add(db, Account(new_id(), name, False, False, now), hashed)
        return sessions.start(registry, db, account)
