"""API tokens, with which a script acts as a learner."""

from datetime import timedelta

from judge.accounts import names
from judge.accounts.registry import Registry
from judge.refusals import Conflict, InvalidInput, NotFound, SignInNeeded
from judge.store import credentials, is_id
from judge.store.credentials import Credential

MAX_TOKENS = 20
MAX_DAYS = 3650


def make(
    registry: Registry, session: str, label: str, days: int | None = None
) -> tuple[str, Credential]:
    """The token, which is not kept, and its entry. `session` is the code of the one asking.
    Without `days`, it never expires.
    """
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise InvalidInput(f"A token lasts 1 to {MAX_DAYS:,} days, or has no end.")
    if not (label := names.checked_label(label)):
        raise InvalidInput("Give the token a label that says what it is for.")
    with registry.write() as db:
        # Looked up in this transaction, so that no token slips past a reset.
        account = credentials.holder(db, "session", registry.digest(session), registry.clock())
        if account is None:
            raise SignInNeeded("Your session has ended. Sign in again.")
        for each in credentials.held(db, account.learner, "token"):
            if each.has_expired(registry.clock()):
                credentials.remove(db, "token", learner=account.learner, id=each.id)
        if len(credentials.held(db, account.learner, "token")) >= MAX_TOKENS:
            raise Conflict(f"You have {MAX_TOKENS} tokens, which is the limit. Revoke one first.")
        return registry.issue(
            db, account.learner, "token", timedelta(days) if days else None, label
        )


def held(registry: Registry, learner: str) -> list[Credential]:
    with registry.read() as db:
        return credentials.held(db, learner, "token")


def revoke(registry: Registry, learner: str, token_id: str) -> None:
    with registry.write() as db:
        if not (is_id(token_id) and credentials.remove(db, "token", learner=learner, id=token_id)):
            raise NotFound("You have no such token. It may have been revoked already.")
