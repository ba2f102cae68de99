"""What every account rule needs: the store, the time and the installation's secret."""

import hmac
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from judge.clock import utc_now
from judge.refusals import refusals
from judge.store import Connection, Store, accounts, credentials, new_id
from judge.store.accounts import Account
from judge.store.credentials import Credential, CredentialKind


class Registry:
    """Apart from `School`, so that the command line can use it without starting a judge."""

    def __init__(self, store: Store, clock: Callable[[], datetime] = utc_now) -> None:
        self.store = store
        self.clock = clock
        with self.write() as db:
            self._secret = accounts.secret(db)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with refusals(), self.store.read() as db:
            yield db

    @contextmanager
    def write(self, key: str = "accounts") -> Iterator[Connection]:
        """Transactions with the same key take turns, across processes."""
        with refusals(), self.store.write(key) as db:
            yield db

    def digest(self, *parts: str) -> str:
        return hmac.new(self._secret, ascii(parts).encode(), "sha256").hexdigest()

    def issue(
        self,
        db: Connection,
        learner: str,
        kind: CredentialKind,
        life: timedelta | None,
        label: str = "",
    ) -> tuple[str, Credential]:
        """A new credential, and its code: the one time that the code is known here."""
        # The prefix tells people and secret scanners what they have found.
        code = ("ks_" if kind == "token" else "") + new_code()
        now = self.clock()
        credential = Credential(new_id(), label, now, now + life if life else None)
        credentials.add(db, learner, kind, self.digest(code), credential)
        return code, credential

    def holder(self, kind: CredentialKind, code: str) -> Account | None:
        """Whose credential this is, if it still holds. One indexed query."""
        with self.read() as db:
            return credentials.holder(db, kind, self.digest(code), self.clock())


def new_code() -> str:
    # Hex, as chat programs cut a link short at a trailing "-" or "_".
    return secrets.token_hex(20)
