"""Keeps a learner's own code when it leaves the editor unsubmitted, for the timeline to restore."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from judge.catalog import Problem, ProblemError
from judge.catalog.prose.sections import solutions
from judge.languages import LANGUAGES
from judge.practice import history
from judge.practice.views import TypedCode
from judge.store import Connection, new_id, snapshots, timeline
from judge.store.snapshots import SnapshotRow
from judge.study import visible

# For each learner and problem.
MAX_SNAPSHOTS = 50
MAX_SNAPSHOTS_BYTES = 1024 * 1024
# Fewer lost lines than this are everyday editing.
_LINES_WORTH_KEEPING = 3


def keep(db: Connection, learner: str, problem: Problem, code: TypedCode, now: datetime) -> bool:
    """False for code that can be had elsewhere, which must not push real work out."""
    slug = problem.slug
    record = history.load(db, learner, slug)
    check, since = record.session.id if record.session else "", visible(record).since
    if is_untouched(problem, code) or _is_editorial(problem, code):
        return False
    # Hidden submissions are no way to get code back.
    if was_submitted(db, learner, slug, code, since=since[0] if since else None):
        return False
    at = history.next_moment(db, learner, slug, now)
    row = SnapshotRow(learner, new_id(), slug, code.language, check, at, code.source)
    earlier = snapshots.newest(db, learner, slug)
    staying = [row, *(each for each in earlier if TypedCode(each.language, each.source) != code)]
    while not fit(staying):
        staying.pop()
    snapshots.remove(db, learner, {each.id for each in earlier} - {each.id for each in staying})
    snapshots.add(db, row)
    return True


def fit(rows: Sequence[SnapshotRow]) -> bool:
    size = sum(len(row.source.encode("utf-8", "surrogatepass")) for row in rows)
    return len(rows) <= MAX_SNAPSHOTS and size <= MAX_SNAPSHOTS_BYTES


def is_untouched(problem: Problem | None, code: TypedCode) -> bool:
    """Blank, or the starter. Of a problem that is not installed, the starter is unknown."""
    starter = _starter(problem, code.language) if problem else ""
    return code.source.split() in ([], starter.split())


def is_wiped(problem: Problem, code: TypedCode, successor: str) -> bool:
    """Whether most of the learner's own lines are gone, as after Select all and Paste."""
    own = _lines(code.source) - _lines(_starter(problem, code.language))
    lost = own - _lines(successor)
    return len(lost) >= _LINES_WORTH_KEEPING and 2 * len(lost) >= len(own)


def was_submitted(
    db: Connection, learner: str, slug: str, code: TypedCode, since: datetime | None = None
) -> bool:
    # The editor turns the CRLF of a file that was submitted through the API into LF.
    sources = code.source, code.source.replace("\n", "\r\n")
    return timeline.has_submitted(db, learner, slug, code.language, sources, since)


def _is_editorial(problem: Problem, code: TypedCode) -> bool:
    # A fault in the editorial is no reason to lose code.
    with suppress(ProblemError, OSError):
        listings = (each.code.get(code.language, "") for each in solutions(problem))
        return code.source.strip() in map(str.strip, listings)
    return False


def _starter(problem: Problem, language: str) -> str:
    return LANGUAGES[language].starter(problem.signature)


def _lines(source: str) -> set[str]:
    return {line.strip() for line in source.splitlines()} - {""}
