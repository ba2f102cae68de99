"""Mark solved, and recall checks. Each of these can be repeated without harm."""

from judge.practice import history
from judge.practice.learning.study import act, show_study
from judge.practice.preferences import read_zone
from judge.practice.schedule import as_scheduled
from judge.practice.school import School
from judge.practice.views import Study
from judge.refusals import Conflict
from judge.store import submissions
from judge.study import EventKind, Record

_IN_INTERVIEW = "This problem is in a mock interview. End that first."


def mark_solved(school: School, learner: str, slug: str) -> Study:
    return _mark(school, learner, slug, EventKind.MARKED)


def unmark_solved(school: School, learner: str, slug: str) -> Study:
    return _mark(school, learner, slug, EventKind.UNMARKED)


def start_recall(school: School, learner: str, slug: str) -> Study:
    minutes = school.problem(slug).target_minutes
    with school.write(learner) as db:
        record = act(school, db, learner, slug, EventKind.RECALL_STARTED, target_minutes=minutes)
    if record.posed:
        raise Conflict(_IN_INTERVIEW)
    if not record.recall:
        raise Conflict("There is nothing to recall yet. Solve the problem, or mark it solved.")
    return show_scheduled(school, learner, slug, record)


def give_up_recall(school: School, learner: str, slug: str) -> Study:
    school.problem(slug)
    with school.write(learner) as db:
        record = history.load(db, learner, slug)
        if record.posed:
            raise Conflict(_IN_INTERVIEW)
        check = record.recall
        # An attempt counts from when it was sent, so its verdict would rate the check again.
        if check and submissions.any_unfinished(db, learner, slug, (check.started, check.id)):
            raise Conflict(
                "Your Submit is still being judged, and may pass this check. "
                "Wait for its verdict, or cancel it, before you give up."
            )
        record = act(school, db, learner, slug, EventKind.GAVE_UP)
    return show_scheduled(school, learner, slug, record)


def _mark(school: School, learner: str, slug: str, kind: EventKind) -> Study:
    school.problem(slug)
    with school.write(learner) as db:
        record = history.load(db, learner, slug)
        if record.posed:
            raise Conflict(_IN_INTERVIEW)
        if record.recall:
            raise Conflict("A recall check is in progress. Finish it or give it up first.")
        record = act(school, db, learner, slug, kind)
    return show_scheduled(school, learner, slug, record)


def show_scheduled(school: School, learner: str, slug: str, record: Record) -> Study:
    scheduled = as_scheduled(school, learner, slug, record)
    return show_study(school, scheduled, read_zone(school, learner))
