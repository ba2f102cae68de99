"""Hands what was tracked over to the real problem, once that is installed."""

from contextlib import suppress

from judge.catalog import Catalog
from judge.practice import history
from judge.practice.tracking.names import Index, Name
from judge.practice.transfer.note_merging import merge_note
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.store import Connection, Store, StoreError, notes, submissions, tracked
from judge.store.tracked import TrackedRow


def join_everyones(store: Store, catalog: Catalog) -> None:
    """For the start of a server or command. A full disk does not stop it: the next tries again."""
    with suppress(StoreError):
        with store.read() as db:
            rows = tracked.everyones(db)
        index = Index(catalog.problems() if rows else ())
        for learner in {learner for learner, row in rows if _installed(index, row)}:
            with store.write(learner) as db:
                join(db, learner, catalog)


def join(db: Connection, learner: str, catalog: Catalog) -> None:
    """Under the same slug there is nothing to move. The row then stays, unseen, so that the problem
    is tracked again if its folder goes away.
    """
    index = Index(catalog.problems())
    for row in tracked.of(db, learner).values():
        slug = _installed(index, row)
        if slug is None or submissions.newest(db, learner, row.problem, 1, None):
            continue
        here, revision = notes.get(db, learner, slug) or ("", 0)
        text = merge_note(here, (notes.get(db, learner, row.problem) or ("", 0))[0])
        # The problem stays tracked, with its note, until the two notes fit in one.
        if len(text.encode("utf-8", "surrogatepass")) > MAX_NOTE_BYTES:
            continue
        events = history.events(db, learner, row.problem)
        # An interview names its problems by slug, and could neither show nor end one that moved.
        if any(event.interview for event in events):
            continue
        tracked.clear_study(db, learner, row.problem)
        tracked.remove(db, learner, row.problem)
        for event in events:
            history.append(db, learner, slug, event)
        if text != here:
            notes.save(db, learner, slug, text, revision + 1)


def _installed(index: Index, row: TrackedRow) -> str | None:
    """The slug of the installed problem that `row` means, if that is not its own."""
    problem = index.find(Name(row.problem, row.title, row.number, row.link))
    return problem.slug if problem and problem.slug != row.problem else None
