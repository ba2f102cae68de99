"""Adding, listing and reviewing tracked problems."""

from dataclasses import dataclass
from datetime import date, datetime

from judge.practice import history
from judge.practice.inputs import check_size
from judge.practice.learning.study import act
from judge.practice.preferences import read_today
from judge.practice.school import School
from judge.practice.tracking.names import MAX_TITLE, Index, read_name, web_link
from judge.practice.views import Draft
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.practice.workspace.revisions import needs_saving
from judge.refusals import Conflict, InvalidInput, NotFound
from judge.store import Connection, notes, tracked
from judge.store.tracked import TrackedRow
from judge.study import EventKind, Rating, Record

MAX_TRACKED = 5_000


@dataclass(frozen=True)
class TrackedProblem:
    """All that is known of it is self-rated. `due` is a day on the learner's calendar, and is null
    until it has been solved or reviewed. `rated_today` means that no other rating counts today.
    """

    slug: str
    title: str
    link: str | None
    number: int | None
    attempts: int
    latest_attempt: datetime | None
    due: date | None
    is_due: bool
    rated_today: bool


@dataclass(frozen=True)
class TrackedList:
    """The soonest due come first."""

    problems: tuple[TrackedProblem, ...]


def list_tracked(school: School, learner: str) -> TrackedList:
    with school.read() as db:
        rows = [row for row in tracked.of(db, learner).values() if _is_absent(school, row.problem)]
        if not rows:
            return TrackedList(())
        records = history.load_all(db, learner)
    today = read_today(school, learner)
    shown = (_show(today, row, records.get(row.problem, Record())) for row in rows)
    return TrackedList(tuple(sorted(shown, key=lambda each: (each.due or date.max, each.title))))


def track(school: School, learner: str, title: str, link: str | None) -> TrackedProblem:
    """Tracking a problem again changes its title and link."""
    if len(title) > MAX_TITLE:
        raise InvalidInput(f"A title may have at most {MAX_TITLE} characters.")
    try:
        name = read_name(title, web_link(link.strip()) if link and link.strip() else None)
    except ValueError as error:
        raise InvalidInput(f"The link cannot be used: {error}.") from None
    if problem := Index(school.catalog.problems()).find(name):
        raise Conflict(f"{problem.title} is installed here, so you can solve it under Problems.")
    if not name.title:
        raise InvalidInput("Give the problem's title.")
    with school.write(learner) as db:
        known = Known(db, learner)
        before = known.same_as(TrackedRow(name.slug, name.title, name.link, name.number))
        before = before or TrackedRow(name.slug, name.title)
        link, number = name.link or before.link, name.number or before.number
        row = TrackedRow(before.problem, name.title, link, number)
        known.add(row)
        tracked.save(db, learner, row)
        record = history.load(db, learner, row.problem)
    return _show(read_today(school, learner), row, record)


class Known:
    """A learner's tracked problems. A link can give one another slug than its title does."""

    def __init__(self, db: Connection, learner: str) -> None:
        self._rows = tracked.of(db, learner)
        self._slugs = {row.title: slug for slug, row in reversed(self._rows.items())}

    def __contains__(self, slug: str) -> bool:
        return slug in self._rows

    def same_as(self, row: TrackedRow) -> TrackedRow | None:
        return self._rows.get(row.problem) or self._rows.get(self._slugs.get(row.title, ""))

    def add(self, row: TrackedRow, then: str = "") -> None:
        """Stores nothing. `then` ends the refusal of one too many."""
        if row.problem not in self and len(self._rows) >= MAX_TRACKED:
            raise Conflict(f"You can track at most {MAX_TRACKED:,} problems.{then}")
        self._rows[row.problem] = row
        self._slugs.setdefault(row.title, row.problem)


def untrack(school: School, learner: str, slug: str) -> TrackedList:
    """Its note and reviews are kept, and come back if it is tracked again."""
    with school.write(learner) as db:
        _find(school, db, learner, slug)
        tracked.remove(db, learner, slug)
    return list_tracked(school, learner)


def rate(school: School, learner: str, slug: str, rating: Rating) -> TrackedProblem:
    with school.write(learner) as db:
        row = _find(school, db, learner, slug)
        record = act(school, db, learner, slug, EventKind.SELF_RATED, rating=rating.value)
    return _show(read_today(school, learner), row, record)


def get_note(school: School, learner: str, slug: str) -> Draft:
    with school.read() as db:
        return _note(school, db, learner, slug)


def save_note(school: School, learner: str, slug: str, source: str, revision: int) -> Draft:
    check_size("The note", source, MAX_NOTE_BYTES)
    with school.write(learner) as db:
        current = _note(school, db, learner, slug)
        if not needs_saving("This note", current, source, revision):
            return current
        notes.save(db, learner, slug, source, revision + 1)
    return Draft(source, revision + 1)


def _note(school: School, db: Connection, learner: str, slug: str) -> Draft:
    _find(school, db, learner, slug)
    return Draft(*(notes.get(db, learner, slug) or (None, 0)))


def _is_absent(school: School, slug: str) -> bool:
    return school.catalog.get(slug) is None


def _find(school: School, db: Connection, learner: str, slug: str) -> TrackedRow:
    row = tracked.of(db, learner).get(slug)
    if row is None or not _is_absent(school, slug):
        raise NotFound(f"You track no problem called {slug[:80]!r}.")
    return row


def _show(today: date, row: TrackedRow, record: Record) -> TrackedProblem:
    return TrackedProblem(
        *(row.problem, row.title, row.link, row.number, record.attempts, record.latest_attempt),
        due=record.due,
        is_due=record.due is not None and record.due <= today,
        rated_today=record.counted_on(today),
    )
