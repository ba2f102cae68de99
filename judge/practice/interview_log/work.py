"""What was done on each problem of an interview, and where the time went."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from judge.grading.results import Verdict
from judge.practice import history
from judge.practice.interview_log.stored import StoredInterview
from judge.store import Connection, submissions
from judge.store.history import state_before
from judge.store.submissions import SubmissionRow
from judge.study import Event, EventKind, Record, Review, apply

# More than anyone can send in the longest interview.
_MOST_SUBMISSIONS = 10_000


@dataclass(frozen=True)
class Work:
    """`events` run from the interview's start to its end, and `submissions` are oldest first.
    Both are empty if a record file brought the interview without its start.
    """

    events: tuple[Event, ...]
    submissions: tuple[SubmissionRow, ...]

    @property
    def hints(self) -> list[Event]:
        return [event for event in self.events if event.kind is EventKind.HINT]

    @property
    def accepted(self) -> list[SubmissionRow]:
        return [r for r in self.submissions if r.result and r.result["verdict"] == Verdict.ACCEPTED]

    @property
    def reached(self) -> bool:
        return bool(self.submissions or self.hints or any(each.reached for each in self.events))


@dataclass(frozen=True)
class Stretch:
    """Time spent on one problem, in seconds from the interview's start."""

    problem: str
    start: float
    end: float


def read_work(db: Connection, learner: str, interview: StoredInterview) -> dict[str, Work]:
    return {slug: _work(db, learner, interview.id, slug) for slug in interview.slugs}


def _work(db: Connection, learner: str, interview_id: str, slug: str) -> Work:
    events = history.events(db, learner, slug)
    bounds = [at for at, event in enumerate(events) if event.interview == interview_id]
    if not bounds:
        return Work((), ())
    first, *ends = bounds
    during = events[first : ends[0] + 1 if ends else None]
    after = during[0].at, during[0].id
    before = (during[-1].at, during[-1].id) if ends else None
    rows = submissions.newest(db, learner, slug, _MOST_SUBMISSIONS, before, after)
    imported = {event.id for event in during if event.imported}
    return Work(tuple(during), tuple(row for row in reversed(rows) if row.id not in imported))


def review_of(db: Connection, learner: str, slug: str, work: Work) -> Review | None:
    """How the round ended, if one did during the interview."""
    if not work.events:
        return None
    first = history.row_of(work.events[0])
    state = state_before(db, learner, slug, first)
    record = before = history.decode(state) if state else Record()
    for event in work.events:
        record = apply(record, event)
    return record.review if record.review != before.review else None


def seconds_in(interview: StoredInterview, moment: datetime) -> float:
    return max(min(moment, interview.ends) - interview.started, timedelta()).total_seconds()


def stretches(interview: StoredInterview, work: Mapping[str, Work], end: datetime) -> list[Stretch]:
    """Time goes to the problem that the learner last turned to. The time before a submission or
    a hint goes to its problem, so that work from a terminal, which turns no page, is counted too.
    """
    marks = [(at, False, each.problem) for each in interview.questions for at in each.visits]
    for slug, done in work.items():
        acts = [*(row.created for row in done.submissions), *(hint.at for hint in done.hints)]
        marks += [(seconds_in(interview, at), True, slug) for at in acts]
    marks.sort(key=lambda mark: (mark[0], not mark[1]))
    length = seconds_in(interview, end)
    found: list[Stretch] = []
    current, since = "", 0.0
    for at, is_act, slug in [*marks, (length, False, "")]:
        owner, until = slug if is_act else current or slug, min(at, length)
        if owner and until > since:
            start = found.pop().start if found and found[-1].problem == owner else since
            found.append(Stretch(owner, start, until))
        current, since = slug, until
    return found


def seconds_on(slug: str, spent: list[Stretch]) -> float:
    return sum(each.end - each.start for each in spent if each.problem == slug)
