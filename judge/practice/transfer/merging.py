"""Adds a record file to what is stored, and removes nothing.

Whatever could refuse the file is tried before anything is written. Each step then leaves a record
that can be used, and importing the file again takes up where an import stopped.
"""

from contextlib import suppress
from dataclasses import dataclass

from judge.catalog import Catalog
from judge.practice.tracking.tracked import Known
from judge.practice.transfer import joining, quota, typed
from judge.practice.transfer.attempts import Attempts
from judge.practice.transfer.interviews import merge_interviews, plan_interviews
from judge.practice.transfer.pacing import writing
from judge.practice.transfer.rows import CheckedRecord
from judge.refusals import refusals
from judge.store import Connection, Store, preferences, tracked
from judge.store.tracked import TrackedRow


@dataclass(frozen=True)
class Imported:
    """How many of each were added or changed. `remarks` tells where the two records differed."""

    submissions: int
    events: int
    notes: int
    drafts: int
    cases: int
    snapshots: int
    summary: str
    remarks: tuple[str, ...]


class _OnlyTried(Exception):
    """Rolls a dry run's transaction back."""


def merge(
    store: Store,
    learner: str,
    record: CheckedRecord,
    catalog: Catalog,
    dry_run: bool = False,
    quota_mib: int | None = None,
) -> Imported:
    """One transaction, unless the record was read as `shared`, which cannot be a dry run.

    `catalog` tells an untouched starter from a draft.
    """
    assert not (dry_run and record.pace.shared)
    remarks: list[str] = []
    attempts = Attempts(learner, record)
    with refusals(), store.read() as db:
        size = attempts.plan(db) + typed.plan(db, learner, record)
        size += plan_interviews(db, learner, record)
        new_tracked = _new_tracked(db, learner, record)
        quota.check(db, learner, quota_mib, size)
    with suppress(_OnlyTried), writing(store, learner, record.pace) as writer:
        # First, so that no problem is ever hidden by an interview that is not there to end.
        interviews = merge_interviews(writer, learner, record, attempts)
        attempts.merge(writer)
        notes = typed.merge_notes(writer, learner, record, remarks)
        drafts, snapshots = typed.merge_code(writer, learner, record, catalog, remarks)
        cases = typed.merge_cases(writer, learner, record, remarks)
        for row in new_tracked:
            tracked.save(writer.step(), learner, row)
        if record.tracked:
            joining.join(writer.step(), learner, catalog)
        choices = _merge_preferences(writer.step(), learner, record)
        if dry_run:
            raise _OnlyTried
    submissions, events = attempts.submissions, attempts.events
    counts = {
        "submission": submissions,
        "study event": events,
        "note": notes,
        "draft": drafts,
        "case": cases,
        "code snapshot": snapshots,
        "mock interview": interviews,
        "tracked problem": len(new_tracked),
        "preference": choices,
    }
    parts = [f"{n:,} {noun}{'s' if n > 1 else ''}" for noun, n in counts.items() if n]
    verb = "Ready to import" if dry_run else "Imported"
    summary = f"{verb} {', '.join(parts)}." if parts else "Nothing new to import."
    return Imported(submissions, events, notes, drafts, cases, snapshots, summary, tuple(remarks))


def _new_tracked(db: Connection, learner: str, record: CheckedRecord) -> list[TrackedRow]:
    known = Known(db, learner)
    new = [TrackedRow(**dict(kept)) for kept in record.tracked if kept.problem not in known]
    for row in new:
        known.add(row, " Nothing was imported.")
    return new


def _merge_preferences(db: Connection, learner: str, record: CheckedRecord) -> int:
    """What has been chosen here stays."""
    if record.preferences is None:
        return 0
    here = preferences.get(db, learner)
    theirs = record.preferences.model_dump(mode="json", exclude_defaults=True, exclude=set(here))
    preferences.save(db, learner, theirs)
    return len(theirs)
