"""One problem as a line in a list, with where the learner stands on it."""

from collections.abc import Collection, Mapping

from judge.practice.learning.study import show_study
from judge.practice.schedule import ZonedRecords, read_scheduled
from judge.practice.school import School
from judge.practice.views import ProblemRow, ProblemStatus
from judge.study import Part, Record, visible

# By slug, and only for the problems that the learner has touched.
Records = Mapping[str, Record]
UNTOUCHED = Record()


def read_records(school: School, learner: str) -> ZonedRecords:
    """Under a goal, their due dates are its schedule's."""
    return read_scheduled(school, learner)[0]


def hiding(part: Part, records: Records, slugs: Collection[str]) -> set[str]:
    """Those of `slugs` whose `part` is hidden. Most are untouched, and share one answer."""
    asked = records.keys() & slugs if visible(UNTOUCHED).shows(part) else slugs
    return {slug for slug in asked if not visible(records.get(slug, UNTOUCHED)).shows(part)}


def row_of(school: School, records: ZonedRecords, slug: str) -> ProblemRow:
    problem, record = school.problem(slug), records.get(slug, UNTOUCHED)
    study = show_study(school, record, records.zone)
    return ProblemRow(
        slug=problem.slug,
        title=problem.title,
        difficulty=problem.difficulty,
        topics=tuple(problem.topics) if study.visible.shows("topics") else (),
        status=status_of(record),
        study=study,
        pattern=problem.pattern if study.visible.shows("topics") else None,
        leetcode=problem.leetcode,
    )


def status_of(record: Record) -> ProblemStatus:
    if record.accepted:
        return "solved"
    if record.marked:
        return "self_reported"
    return "attempted" if record.attempts else "new"


def is_ahead(records: Records, slug: str) -> bool:
    """Whether a problem is neither solved nor scheduled for a recall check."""
    record = records.get(slug, UNTOUCHED)
    return not record.solved and not record.due
