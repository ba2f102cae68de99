"""Attempts stored as verdicts store them, without the wait for judging."""

from dataclasses import asdict

from judge.grading.results import Failure, Result, Verdict
from judge.practice import history, tallies
from judge.store import new_id, submissions
from judge.study import Event, EventKind


def store_attempt(school, slug, moment, accepted=False, diagnosis=None, learner="local"):
    result = Result(Verdict.ACCEPTED, 1, 1)
    if not accepted:
        result = Result(Verdict.WRONG_ANSWER, 0, 1, failure=Failure("No.", diagnosis=diagnosis))
    row = submissions.SubmissionRow(
        learner, new_id(), slug, "python", "pass", moment, result=asdict(result)
    )
    kind = EventKind.ACCEPTED if accepted else EventKind.FAILED
    event = Event(row.id, history.local(moment, school.zone), kind)
    with school.write() as db:
        submissions.add(db, row)
        history.append(db, learner, slug, event)
        tallies.count(db, learner, slug, event, diagnosis)
