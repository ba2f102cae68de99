"""Accounts for tests. A `place` is a School, a Store or a started `Server`.

They are written straight to the database, so they cost no hash and may have any name.
"""

import os
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache

from judge.accounts import Registry, names, passwords, sessions
from judge.store import Store, accounts, new_id

PASSWORD = "correct horse battery"
ACCOUNTS_ON = {"KNIGHTSCHOOL_ACCOUNTS": "true"}


@dataclass(frozen=True)
class Person:
    learner: str
    name: str
    token: str
    session: str

    @property
    def bearer(self):
        """Headers that make a request this person's, by API token."""
        return {"Authorization": f"Bearer {self.token}"}

    @property
    def cookie(self):
        """The same by session, for `Server.api`. A Flask test client needs `client`."""
        return {"Cookie": f"knightschool={self.session}"}

    def client(self, app):
        """A Flask test client that is signed in."""
        client = app.test_client()
        client.set_cookie("knightschool", self.session)
        return client

    def enter(self, context, server):
        """Signs a Playwright browser context in."""
        context.add_cookies([{"name": "knightschool", "value": self.session, "url": server.url}])


@cache
def _hashed():
    return passwords.hashed(PASSWORD)


@contextmanager
def registry_of(place):
    if hasattr(place, "data_dir"):
        url = place.env.get("KNIGHTSCHOOL_DATABASE_URL")
        with closing(Store(place.data_dir, url)) as store:
            yield Registry(store)
    elif isinstance(place, Store):
        yield Registry(place)
    else:
        yield Registry(place.store, place.clock)


def make_accounts(place, called, admin=False):
    """Each has PASSWORD, an API token and a session."""
    people, hashed = [], _hashed()
    with registry_of(place) as registry, registry.write() as db:
        for name in called:
            account = accounts.Account(new_id(), name, admin, False, registry.clock())
            accounts.add(db, account, names.key(name) or os.urandom(8).hex(), hashed)
            token, _ = registry.issue(db, account.learner, "token", None, "tests")
            session = sessions.start(registry, db, account, sessions.REMEMBERED_LIFE)
            people.append(Person(account.learner, name, token, session.code))
    return people


def make_account(place, name, admin=False):
    return make_accounts(place, [name], admin)[0]


def sign_in(client, name, password=PASSWORD, **options):
    """Signs a Flask test client in as a browser would, and returns the response."""
    return client.post("/api/v1/session", json={"name": name, "password": password}, **options)
