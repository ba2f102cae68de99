"""How an interview stands, and the list of them."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from judge.practice.interview_log import stored
from judge.practice.interview_log.stored import Question, StoredInterview
from judge.practice.interview_log.work import Work, read_work
from judge.practice.interviews.debrief import debrief
from judge.practice.interviews.views import Interview, InterviewList, InterviewProblem, StatedCost
from judge.practice.reports.rows import UNTOUCHED, read_records
from judge.practice.school import School
from judge.study import EventKind, Record, visible

_ATTEMPTS = EventKind.ACCEPTED, EventKind.FAILED


def get_interview(school: School, learner: str, interview_id: str) -> Interview:
    records = read_records(school, learner)
    with school.read() as db:
        interview = stored.load(db, learner, interview_id)
        work = read_work(db, learner, interview)
        shown = _show(school, interview, work, records)
        if interview.ended is None:
            return shown
        return replace(shown, debrief=debrief(school, db, learner, interview, work, records))


def in_progress(school: School, learner: str) -> Interview | None:
    with school.read() as db:
        interview = stored.load_open(db, learner)
    return get_interview(school, learner, interview.id) if interview else None


def list_interviews(school: School, learner: str) -> InterviewList:
    records = read_records(school, learner)
    with school.read() as db:
        found = [(each, read_work(db, learner, each)) for each in stored.load_all(db, learner)]
    return InterviewList(tuple(_show(school, each, work, records) for each, work in found))


def _show(
    school: School,
    interview: StoredInterview,
    work: Mapping[str, Work],
    records: Mapping[str, Record],
) -> Interview:
    left = 0 if interview.ended else (interview.ends - school.clock()).total_seconds()
    return Interview(
        id=interview.id,
        problems=interview.slugs,
        minutes=(interview.ends - interview.started) // timedelta(minutes=1),
        started=interview.started,
        ends=interview.ends,
        ended=interview.ended,
        seconds_left=max(left, 0),
        progress=tuple(
            _problem(
                school, interview, each, work[each.problem], records.get(each.problem, UNTOUCHED)
            )
            for each in interview.questions
        ),
    )


def _problem(
    school: School, interview: StoredInterview, question: Question, work: Work, record: Record
) -> InterviewProblem:
    problem, stated = school.catalog.get(question.problem), question.stated
    latest = work.accepted[-1].id if work.accepted else None
    is_open = interview.ended is None
    shown = stated if is_open or visible(record).shows("earlier_work") else None
    return InterviewProblem(
        slug=question.problem,
        title=problem.title if problem else question.problem,
        difficulty=problem.difficulty if problem else None,
        solved=latest is not None,
        attempts=sum(event.kind in _ATTEMPTS and not event.imported for event in work.events),
        hints=len(work.hints),
        stated=StatedCost(shown.time, shown.space) if shown else None,
        needs_cost=is_open and latest != (stated.submission if stated else None),
    )
