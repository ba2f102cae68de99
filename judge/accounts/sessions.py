"""Signing in and out, and changing a password."""

from dataclasses import dataclass
from datetime import timedelta

from judge.accounts import limits, names, passwords
from judge.accounts.limits import Visitor
from judge.accounts.registry import Registry
from judge.refusals import Denied, SignInNeeded
from judge.store import Connection, accounts, credentials
from judge.store.accounts import Account

LIFE = timedelta(hours=12)
REMEMBERED_LIFE = timedelta(days=30)
MAX_SESSIONS = 20
_WRONG = "The name or the password is wrong."


@dataclass(frozen=True)
class Session:
    """`code` and `mark` are for the browser to keep, past its closing if the session is
    `remembered`.
    """

    account: Account
    code: str
    mark: str
    life: timedelta

    @property
    def remembered(self) -> bool:
        return self.life > LIFE


def sign_in(
    registry: Registry, name: str, password: str, visitor: Visitor, remember: bool = False
) -> Session:
    key = names.key(name)
    with registry.read() as db:
        found = accounts.named(db, key)
        learner = found.learner if found else ""
        stored = accounts.password(db, learner)
    allowed = limits.for_sign_in(registry, key, stored, visitor)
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
    kept = [each for each in held if not each.has_expired(now)][: MAX_SESSIONS - 1]
    for each in set(held).difference(kept):
        credentials.remove(db, "session", learner=account.learner, id=each.id)
    code, _ = registry.issue(db, account.learner, "session", life)
    return Session(account, code, new_mark(registry, db, account), life)


def new_mark(registry: Registry, db: Connection, account: Account) -> str:
    """It holds until the name or the password changes."""
    stored = accounts.password(db, account.learner)
    return limits.new_mark(registry, names.key(account.name), stored)


def sign_out(registry: Registry, code: str) -> None:
    with registry.write() as db:
        credentials.remove(db, "session", digest=registry.digest(code))


def change_password(
    registry: Registry, account: Account, code: str, current: str, new: str
) -> Session:
    """Ends all of the account's sessions, and starts one of the same life in place of `code`."""
    stored = confirm(registry, account, current, "The current password is wrong.")
    hashed = passwords.hashed(new)
    with registry.write() as db:
        refuse_if_changed(db, account, stored)
        old = credentials.find(db, "session", registry.digest(code))
        life = old.expires - old.created if old and old.expires else LIFE
        accounts.change(db, account.learner, password=hashed)
        credentials.remove(db, "session", learner=account.learner)
        return start(registry, db, account, life)


def confirm(registry: Registry, account: Account, password: str, if_wrong: str) -> str | None:
    """Checks the password of someone who is signed in, and gives the hash that it matched."""
    with registry.read() as db:
        stored = accounts.password(db, account.learner)
    allowed = limits.for_account(registry, account.learner, stored)
    if not limits.guess(registry, allowed, stored, password):
        raise Denied(if_wrong)
    return stored


def refuse_if_changed(db: Connection, account: Account, stored: str | None) -> None:
    learner = account.learner
    if accounts.get(db, learner) != account or accounts.password(db, learner) != stored:
        raise SignInNeeded("This account has just been changed. Sign in again.")
