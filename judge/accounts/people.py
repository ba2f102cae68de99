"""The accounts themselves: making, finding, renaming, promoting and disabling them."""

from dataclasses import dataclass, replace
from datetime import datetime

from judge.accounts import names, passwords
from judge.accounts.registry import Registry
from judge.folding import name_holds
from judge.refusals import Conflict, NotFound
from judge.store import LOCAL_LEARNER, Connection, accounts, credentials, is_id, new_id
from judge.store.accounts import Account

NO_ADMIN = "There is no admin yet. Make one on the server with: knightschool accounts admin NAME"


@dataclass(frozen=True)
class Person(Account):
    """One who is `awaiting_reset` has no password. `reset_expires` is when their link stops
    working, or null if they need a new one.
    """

    awaiting_reset: bool
    reset_expires: datetime | None


def make_admin(registry: Registry, name: str, password: str, take_over: bool = False) -> Account:
    """With `take_over`, the account is the local learner, and so has that history."""
    name, hashed = names.checked(name), passwords.hashed(password)
    with registry.write() as db:
        if take_over:
            refuse_if_taken_over(db)
        learner = LOCAL_LEARNER if take_over else new_id()
        return add(db, Account(learner, name, True, False, registry.clock()), hashed)


def add(db: Connection, account: Account, hashed: str) -> Account:
    refuse_if_taken(db, account.name)
    accounts.add(db, account, names.key(account.name), hashed)
    return account


def refuse_if_taken(db: Connection, name: str, except_by: str | None = None) -> None:
    if (owner := accounts.named(db, names.key(name))) and owner.learner != except_by:
        raise Conflict(f"The name {name} is taken. Choose another.")


def refuse_if_taken_over(db: Connection) -> None:
    if owner := accounts.get(db, LOCAL_LEARNER):
        raise Conflict(f"{owner.name} has already taken over the local history.")


def refuse_if_only_admin(db: Connection, account: Account) -> None:
    if accounts.admins(db) == {account.learner}:
        raise Conflict(f"{account.name} is the only admin. Make another admin first.")


def has_admin(registry: Registry) -> bool:
    with registry.read() as db:
        return bool(accounts.admins(db))


def everyone(registry: Registry, containing: str = "") -> list[Person]:
    with registry.read() as db:
        found = [each for each in accounts.everyone(db) if name_holds(each.name, containing)]
        waiting = accounts.without_password(db)
        links = credentials.open_resets(db, registry.clock())
    return [
        Person(
            **vars(each),
            awaiting_reset=each.learner in waiting,
            reset_expires=links.get(each.learner),
        )
        for each in found
    ]


def named(db: Connection, name: str) -> Account:
    if found := accounts.named(db, names.key(name)):
        return found
    raise NotFound(f"No account is called {name[:80]!r}. `knightschool accounts list` shows them.")


def get(db: Connection, learner: str) -> Account:
    if (learner == LOCAL_LEARNER or is_id(learner)) and (found := accounts.get(db, learner)):
        return found
    raise NotFound(f"There is no account with the id {learner[:80]!r}.")


def change(
    registry: Registry,
    learner: str,
    admin: bool | None = None,
    disabled: bool | None = None,
    name: str | None = None,
) -> Account:
    """None leaves that as it is. Disabling ends the account's sessions, tokens and reset link."""
    with registry.write() as db:
        account = get(db, learner)
        if admin is not None:
            account = replace(account, admin=admin)
        if disabled is not None:
            account = replace(account, disabled=disabled)
        if account.disabled or not account.admin:
            refuse_if_only_admin(db, account)
        if name is not None:
            account = replace(account, name=names.checked(name))
            refuse_if_taken(db, account.name, except_by=learner)
            accounts.change(db, learner, name=account.name, name_key=names.key(account.name))
        accounts.change(db, learner, admin=account.admin, disabled=account.disabled)
        if account.disabled:
            credentials.remove_all(db, learner)
        return account
