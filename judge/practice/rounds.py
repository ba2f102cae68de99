"""Mark solved, and recall checks. Each of these can be repeated without harm."""

from judge.practice import history
from judge.practice.errors import Conflict
from judge.practice.school import School
from judge.practice.study import act, show_study
from judge.practice.views import Study
from judge.study import Kind


def mark_solved(school: School, learner: str, slug: str) -> Study:
    return _mark(school, learner, slug, Kind.MARKED)


def unmark_solved(school: School, learner: str, slug: str) -> Study:
    return _mark(school, learner, slug, Kind.UNMARKED)


def start_recall(school: School, learner: str, slug: str) -> Study:
    minutes = school.problem(slug).target_minutes
    with school.write(learner) as db:
        record = act(school, db, learner, slug, Kind.RECALL_STARTED, target_minutes=minutes)
    if not record.recall:
        raise Conflict("There is nothing to recall yet. Solve the problem, or mark it solved.")
    return show_study(school, record)


def give_up_recall(school: School, learner: str, slug: str) -> Study:
    school.problem(slug)
    with school.write(learner) as db:
        return show_study(school, act(school, db, learner, slug, Kind.GAVE_UP))


def _mark(school: School, learner: str, slug: str, kind: Kind) -> Study:
    school.problem(slug)
    with school.write(learner) as db:
        if history.load(db, learner, slug).recall:
            raise Conflict("A recall check is in progress. Finish it or give it up first.")
        return show_study(school, act(school, db, learner, slug, kind))
