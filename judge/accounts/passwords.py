"""Hashes passwords with argon2id, a few at a time."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore
from typing import TYPE_CHECKING

from judge.refusals import InvalidInput, TooManyTries

if TYPE_CHECKING:
    from argon2 import PasswordHasher

MIN_PASSWORD = 10
MAX_PASSWORD = 256

# A hash takes 64 MiB, and a request that waits for its turn holds one of the server's threads.
_hashing = BoundedSemaphore(2)
_line = BoundedSemaphore(16)


def hashed(password: str) -> str:
    """The hash of a new password."""
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise InvalidInput(f"A password needs {MIN_PASSWORD} to {MAX_PASSWORD} characters.")
    with _turn() as hasher:
        return hasher.hash(_encoded(password))


def matches(stored: str | None, password: str) -> bool:
    """With no hash to match, it does the same work, so that the time gives no name away."""
    from argon2.exceptions import VerifyMismatchError

    # Room for a password that was set composed, and is now typed decomposed.
    if len(password) > 4 * MAX_PASSWORD:
        return False
    with _turn() as hasher:
        if stored is None:
            hasher.hash(_encoded(password))
            return False
        try:
            return hasher.verify(stored, _encoded(password))
        except VerifyMismatchError:
            return False


def _encoded(password: str) -> bytes:
    # Keyboards differ in how they compose an accent.
    return unicodedata.normalize("NFKC", password).encode("utf-8", "surrogatepass")


@contextmanager
def _turn() -> Iterator["PasswordHasher"]:
    from argon2 import PasswordHasher, profiles

    if not _line.acquire(blocking=False):
        raise TooManyTries("Many people are signing in just now.", retry_after=1)
    try:
        with _hashing:
            yield PasswordHasher.from_parameters(profiles.RFC_9106_LOW_MEMORY)
    finally:
        _line.release()
