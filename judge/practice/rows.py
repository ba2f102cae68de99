"""One problem as a line in a list, with where the learner stands on it."""

from collections.abc import Mapping

from judge.catalog import Problem
from judge.practice import history
from judge.practice.school import School
from judge.practice.study import show_study
from judge.practice.views import ProblemRow, ProblemStatus
from judge.study import Record

# By slug, and only for the problems that the learner has touched.
Records = Mapping[str, Record]
UNTOUCHED = Record()


def read_records(school: School, learner: str) -> Records:
    with school.read() as db:
        return history.load_all(db, learner)


def show_row(school: School, problem: Problem, record: Record) -> ProblemRow:
    return ProblemRow(
        slug=problem.slug,
        title=problem.title,
        difficulty=problem.difficulty,
        # A topic names the technique that a recall check asks the learner to remember.
        topics=() if record.recall else tuple(problem.topics),
        status=status_of(record),
        study=show_study(school, record),
    )


def row_of(school: School, records: Records, slug: str) -> ProblemRow:
    return show_row(school, school.problem(slug), records.get(slug, UNTOUCHED))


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
