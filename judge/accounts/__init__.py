"""Accounts: who may come in, and as which learner. Each function takes a `Registry`.

people      make an admin, list accounts, rename, promote and disable
erasing     erase an account and its record
invites     make, list and revoke invites; join with one
sessions    sign in and out; change a password
resets      make a reset link; use one
tokens      make, list and revoke API tokens
"""

from judge.accounts.registry import Registry
from judge.store.accounts import Account
from judge.store.invites import Invite

__all__ = ["Account", "Invite", "Registry"]
