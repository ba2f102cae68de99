"""The editorial, behind its lock."""

from judge.catalog import prose
from judge.practice import history
from judge.practice.errors import Locked
from judge.practice.school import School
from judge.practice.study import act, read_record
from judge.study import Kind, Record


def get_editorial(school: School, learner: str, slug: str) -> prose.Editorial:
    problem = school.problem(slug)
    _check_unlocked(read_record(school, learner, slug))
    return prose.editorial(problem)


def read_editorial(school: School, learner: str, slug: str) -> prose.Editorial:
    # Rendered first: an editorial that fails to load must not count as read.
    editorial = get_editorial(school, learner, slug)
    with school.write(learner) as db:
        _check_unlocked(history.load(db, learner, slug))
        act(school, db, learner, slug, Kind.EDITORIAL_READ)
    return editorial


def _check_unlocked(record: Record) -> None:
    if record.recall:
        raise Locked("A recall check is in progress. Finish it or give it up to see the editorial.")
    if not record.editorial_unlocked:
        raise Locked(
            "The editorial is locked. It unlocks when a submission is accepted, "
            "when every hint is open, or when you mark the problem solved."
        )
