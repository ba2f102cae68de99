"""The editorial, behind its lock."""

from judge.catalog import prose
from judge.practice import history
from judge.practice.learning.study import act, read_record, require
from judge.practice.school import School
from judge.study import EventKind


def get_editorial(school: School, learner: str, slug: str) -> prose.Editorial:
    problem = school.problem(slug)
    require(read_record(school, learner, slug), "editorial")
    return prose.editorial(problem)


def read_editorial(school: School, learner: str, slug: str) -> prose.Editorial:
    # Rendered first: an editorial that fails to load must not count as read.
    editorial = get_editorial(school, learner, slug)
    with school.write(learner) as db:
        require(history.load(db, learner, slug), "editorial")
        act(school, db, learner, slug, EventKind.EDITORIAL_READ)
    return editorial
