"""What to do now."""

from dataclasses import dataclass
from datetime import datetime

from judge.practice.plans import next_in_plans, place_of
from judge.practice.rows import is_ahead, read_records, row_of
from judge.practice.school import School
from judge.practice.views import Place, ProblemRow

UPCOMING = 3


@dataclass(frozen=True)
class Today:
    """`due` is most forgotten first. `upcoming` holds the next few that are not due yet.
    `place` is where `next_new` stands in a study plan.
    """

    in_progress: tuple[ProblemRow, ...]
    due: tuple[ProblemRow, ...]
    next_new: ProblemRow | None
    place: Place | None
    upcoming: tuple[ProblemRow, ...]
    first_visit: bool


def today(school: School, learner: str) -> Today:
    records, now = read_records(school, learner), school.clock()
    slugs = [problem.slug for problem in school.catalog.problems()]
    rows = [row_of(school, records, slug) for slug in slugs if slug in records]
    ahead = (slug for slug in slugs if is_ahead(records, slug))
    new = next_in_plans(school, records) or next(ahead, None)
    scheduled = sorted(
        (row for row in rows if row.study.due and not row.study.recall_open),
        key=lambda row: row.study.due or now,
    )
    return Today(
        in_progress=tuple(row for row in rows if row.study.recall_open),
        due=tuple(sorted((row for row in scheduled if _is_due(row, now)), key=_remembered)),
        next_new=row_of(school, records, new) if new else None,
        place=place_of(school, records, new) if new else None,
        upcoming=tuple(row for row in scheduled if not _is_due(row, now))[:UPCOMING],
        first_visit=not any(row.status != "new" or row.study.due for row in rows),
    )


def _is_due(row: ProblemRow, now: datetime) -> bool:
    return row.study.due is not None and row.study.due <= now


def _remembered(row: ProblemRow) -> tuple[bool, float]:
    return row.study.recall_chance is None, row.study.recall_chance or 0
