"""Erasing an account and its whole record."""

import logging
from dataclasses import dataclass

from judge.accounts import people, sessions
from judge.accounts.registry import Registry
from judge.store import StoreError, accounts, credentials, erasure
from judge.store.accounts import Account

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Erased:
    """`scrubbed` is false if the deleted text may still be read from SQLite's files."""

    learner: str
    name: str
    scrubbed: bool


def erase_own(registry: Registry, account: Account, password: str) -> Erased:
    stored = sessions.confirm(registry, account, password, "The password is wrong.")
    with registry.read() as db:
        sessions.refuse_if_changed(db, account, stored)
    return erase(registry, account.learner)


def erase(registry: Registry, learner: str) -> Erased:
    """Cut short, it leaves a disabled account with its whole record, which can be erased again."""
    # Two transactions, as the admins are counted under one lock and a record changes under another.
    with registry.write() as db:
        account = people.get(db, learner)
        people.refuse_if_only_admin(db, account)
        accounts.change(db, learner, admin=False, disabled=True)
        credentials.remove_all(db, learner)
    with registry.write(learner) as db:
        erasure.erase(db, learner)
    try:
        registry.store.scrub()
    except StoreError as error:
        log.warning("An account is erased, but its text may remain in the files. %s", error)
        return Erased(learner, account.name, scrubbed=False)
    return Erased(learner, account.name, scrubbed=True)
