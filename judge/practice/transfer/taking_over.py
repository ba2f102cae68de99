"""Gives the history that was made without accounts to an account that already exists."""

import io
from math import inf

from judge.accounts import Account, Registry, people
from judge.catalog import Catalog
from judge.practice import history, tallies
from judge.practice.transfer.merging import Imported, merge
from judge.practice.transfer.reading import read_record
from judge.practice.transfer.writing import write_record
from judge.refusals import Conflict
from judge.store import (
    LOCAL_LEARNER,
    Connection,
    accounts,
    credentials,
    erasure,
    submissions,
    transfer,
)
from judge.store.history import set_detail


def take_over(registry: Registry, account: Account, catalog: Catalog) -> Imported:
    """The account becomes the local learner, and its own record is merged into that history."""
    old = account.learner

    def bring() -> Imported:
        out = io.BytesIO()
        write_record(registry.store, old, out, registry.clock())
        return merge(registry.store, LOCAL_LEARNER, read_record(out.getvalue()), catalog)

    with registry.read() as db:
        people.refuse_if_taken_over(db)
        if any(row.learner == old for row in submissions.lapsed(db, inf, ())):
            raise Conflict(f"{account.name} has a submission with no verdict yet. Try again later.")
    # First, so that a record that cannot be merged stays with its account.
    imported = bring()
    with registry.write() as db:
        people.refuse_if_taken_over(db)
        people.get(db, old)
        # Open pages name the old learner, so they are told to sign in again.
        credentials.remove(db, "session", learner=old)
        accounts.move(db, old, LOCAL_LEARNER)
    bring()  # What was saved meanwhile.
    with registry.write(LOCAL_LEARNER) as db:
        _vouch(db, old)
    with registry.write(old) as db:
        erasure.erase(db, old)
    return imported


def _vouch(db: Connection, old: str) -> None:
    """What the account did here moved through a record file, but still happened here."""
    for _, row in list(transfer.events(db, old)):
        if not history.event_of(row).from_file:
            set_detail(db, LOCAL_LEARNER, row)
    for slug in history.load_all(db, LOCAL_LEARNER):
        history.fold_here(db, LOCAL_LEARNER, slug)
    tallies.rebuild(db, LOCAL_LEARNER)
