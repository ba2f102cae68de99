"""What to do now."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from judge.practice.problems import list_problems
from judge.practice.school import School
from judge.practice.views import ProblemRow

UPCOMING = 3


@dataclass(frozen=True)
class Today:
    """`due` is most forgotten first. `upcoming` holds the next few that are not due yet."""

    in_progress: tuple[ProblemRow, ...]
    due: tuple[ProblemRow, ...]
    next_new: ProblemRow | None
    upcoming: tuple[ProblemRow, ...]
    first_visit: bool


def today(school: School, learner: str) -> Today:
    rows, now = list_problems(school, learner), school.clock()
    scheduled = sorted(
        (row for row in rows if row.study.due and not row.study.recall_open),
        key=lambda row: row.study.due or now,
    )
    return Today(
        in_progress=tuple(row for row in rows if row.study.recall_open),
        due=tuple(sorted((row for row in scheduled if _is_due(row, now)), key=_remembered)),
        next_new=next_new(rows),
        upcoming=tuple(row for row in scheduled if not _is_due(row, now))[:UPCOMING],
        first_visit=not any(row.status != "new" or row.study.due for row in rows),
    )


def next_new(rows: Sequence[ProblemRow]) -> ProblemRow | None:
    """The first, in the order given, that is neither solved nor scheduled for a recall check."""
    return next((row for row in rows if not row.study.solved and not row.study.due), None)


def _is_due(row: ProblemRow, now: datetime) -> bool:
    return row.study.due is not None and row.study.due <= now


def _remembered(row: ProblemRow) -> tuple[bool, float]:
    return row.study.recall_chance is None, row.study.recall_chance or 0
