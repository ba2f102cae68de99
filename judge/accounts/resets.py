"""Password resets: an admin makes a link, and its holder chooses a new password."""

from datetime import timedelta

from judge.accounts import passwords, people, sessions
from judge.accounts.registry import Registry
from judge.accounts.sessions import Session
from judge.refusals import Conflict, NotFound
from judge.store import accounts, credentials
from judge.store.accounts import Account

HOURS = 48
_CLOSED = "This reset link has expired or been used. Ask an admin for a new one."


def make(registry: Registry, learner: str) -> str:
    """The code for the link. The password, sessions, tokens and any earlier link end now."""
    with registry.write() as db:
        account = people.get(db, learner)
        if account.disabled:
            raise Conflict(f"{account.name} is disabled. Enable the account first.")
        accounts.change(db, learner, password=None)
        credentials.remove_all(db, learner)
        return registry.issue(db, learner, "reset", timedelta(hours=HOURS))[0]


def check(registry: Registry, code: str) -> Account:
    if account := registry.holder("reset", code):
        return account
    raise NotFound(_CLOSED)


def use(registry: Registry, code: str, password: str) -> Session:
    account = check(registry, code)
    hashed = passwords.hashed(password)
    with registry.write() as db:
        if not credentials.remove(db, "reset", digest=registry.digest(code)):
            raise NotFound(_CLOSED)
        accounts.change(db, account.learner, password=hashed)
        return sessions.start(registry, db, account)
