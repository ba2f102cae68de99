"""Signing in and out, and changing a password."""

from dataclasses import dataclass
from datetime import timedelta

from judge.practice.accounts import limits, names, passwords
from judge.practice.accounts.limits import Caller
from judge.practice.accounts.registry import Registry
from judge.practice.errors import Denied, SignInNeeded
from judge.store import Connection, accounts, credentials
from judge.store.accounts import Account

LIFE = timedelta(hours=12)
REMEMBERED_LIFE = timedelta(days=30)
MAX_SESSIONS = 20
_WRONG = "The name or the password is wrong."


@dataclass(frozen=True)
class Session:
    """`code` and `mark` are for the browser to keep."""

    account: Account
    code: str
    mark: str


def sign_in(
    registry: Registry, name: str, password: str, caller: Caller, remember: bool = False
) -> Session:
    key = names.key(name)
    with registry.read() as db:
        found = accounts.named(db, key)
        learner = found.learner if found else ""
        stored = accounts.password(db, learner)
    allowed = limits.for_sign_in(registry, key, stored, caller)
    if not limits.guess(registry, allowed, stored, password):
        raise SignInNeeded(_WRONG)
    with registry.write() as db:
        # It may have been reset or disabled while the password was being checked.
        account = accounts.get(db, learner)
        if account is None or accounts.password(db, learner) != stored:
            raise SignInNeeded(_WRONG)
        if account.disabled:
            raise Denied("This account is disabled. Ask an admin to enable it.")
        return start(registry, db, account, REMEMBERED_LIFE if remember else LIFE)


def start(registry: Registry, db: Connection, account: Account, life: timedelta = LIFE) -> Session:
    now = registry.clock()
    held = credentials.held(db, account.learner, "session")
    kept = [each for each in held if each.expires and each.expires > now][: MAX_SESSIONS - 1]
    for each in set(held).difference(kept):
        credentials.remove(db, "session", learner=account.learner, id=each.id)
    code, _ = registry.issue(db, account.learner, "session", life)
    stored = accounts.password(db, account.learner)
    return Session(account, code, limits.new_mark(registry, names.key(account.name), stored))


def sign_out(registry: Registry, code: str) -> None:
    with registry.write() as db:
        credentials.remove(db, "session", digest=registry.digest(code))


def change_password(registry: Registry, account: Account, current: str, new: str) -> Session:
    """Ends all of the account's sessions, and starts one in place of the caller's."""
    learner = account.learner
    with registry.read() as db:
        stored = accounts.password(db, learner)
    if not limits.guess(registry, limits.for_account(registry, learner), stored, current):
        raise Denied("The current password is wrong.")
    hashed = passwords.hashed(new)
    with registry.write() as db:
        if accounts.get(db, learner) != account or accounts.password(db, learner) != stored:
            raise SignInNeeded("This account has just been changed. Sign in again.")
        accounts.change(db, learner, password=hashed)
        credentials.remove(db, "session", learner=learner)
        return start(registry, db, account)
