"""Starting an interview, and what the learner does in it besides solving."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, timedelta
from random import Random

from judge.catalog import Problem
from judge.catalog.plans import plans_of
from judge.practice import history
from judge.practice.interview_log import ending, stored
from judge.practice.interview_log.stored import MAX_VISITS, Question, Stated, StoredInterview
from judge.practice.interview_log.work import read_work, seconds_in
from judge.practice.interviews.picking import pick
from judge.practice.learning.study import act
from judge.practice.school import School
from judge.practice.zones import zone_of
from judge.refusals import Conflict, InvalidInput
from judge.store import Connection, new_id
from judge.study import EventKind, Record


@dataclass(frozen=True)
class Wish:
    problems: int
    minutes: int
    difficulty: str | None = None
    plan: str | None = None


def start(school: School, learner: str, wish: Wish) -> str:
    """Gives the new interview's id."""
    allowed = _allowed(school, wish)
    with school.write(learner) as db:
        if stored.load_open(db, learner):
            raise Conflict("A mock interview is already in progress. End it first.")
        records = history.load_all(db, learner)
        # A recall check that is open stays so: its problem is not asked.
        free = [each for each in allowed if not records.get(each.slug, Record()).session]
        if len(free) < wish.problems:
            raise InvalidInput(
                f"You asked for {wish.problems}, and only {len(free)} of the problems can be asked "
                "with these choices. Ask for fewer, or allow more."
            )
        today = school.clock().astimezone(zone_of(db, learner, school.zone))
        chosen = pick(free, records, wish.problems, wish.minutes, today, Random())
        return begin(school, db, learner, chosen, wish.minutes)


def begin(
    school: School, db: Connection, learner: str, chosen: Sequence[Problem], minutes: int
) -> str:
    now = school.clock().astimezone(UTC)
    interview = StoredInterview(
        id=new_id(),
        started=now,
        ends=now + timedelta(minutes=minutes),
        ended=None,
        questions=[Question(problem=each.slug) for each in chosen],
    )
    stored.save(db, learner, interview)
    # All rounds start together, so a problem's target includes those of the ones before it.
    target, kind = 0, EventKind.INTERVIEW_STARTED
    for each in chosen:
        target += each.target_minutes
        act(school, db, learner, each.slug, kind, interview=interview.id, target_minutes=target)
    return interview.id


def end(school: School, learner: str, interview_id: str) -> None:
    with school.write(learner) as db:
        interview = stored.load(db, learner, interview_id)
        ending.end(db, learner, interview, school.zone, school.clock().astimezone(UTC))


def turn_to(school: School, learner: str, interview_id: str, slug: str) -> None:
    """Notes that the time from now on goes to this problem. After the end it does nothing."""
    with school.write(learner) as db:
        interview, now = stored.load(db, learner, interview_id), school.clock()
        visits = interview.question(slug).visits
        latest = max(at for each in interview.questions for at in [0, *each.visits])
        is_current = bool(visits) and visits[-1] == latest
        if interview.ended or now >= interview.ends or is_current or len(visits) >= MAX_VISITS:
            return
        visits = [*visits, seconds_in(interview, now)]
        stored.save(db, learner, interview.changing(slug, visits=visits))


def state_cost(
    school: School, learner: str, interview_id: str, slug: str, time: str, space: str
) -> None:
    """Of the problem's latest accepted submission. It can be changed until the end."""
    with school.write(learner) as db:
        interview = stored.load(db, learner, interview_id)
        said = interview.question(slug).stated
        if interview.ended:
            # The same again is a retry of a request whose answer was lost.
            if said and (said.time, said.space) == (time, space):
                return
            raise Conflict("The interview is over, and its debrief gives the costs away.")
        accepted = read_work(db, learner, interview)[slug].accepted
        if not accepted:
            raise Conflict("State the time and space once a submission has been accepted.")
        stated = Stated(submission=accepted[-1].id, time=time, space=space)
        stored.save(db, learner, interview.changing(slug, stated=stated))


def _allowed(school: School, wish: Wish) -> list[Problem]:
    problems = [p for p in school.catalog.problems() if wish.difficulty in (None, p.difficulty)]
    if wish.plan is None:
        return problems
    plans = {plan.slug: plan for plan in plans_of(school.catalog).plans}
    if wish.plan not in plans:
        known = ", ".join(plans) or "none"
        raise InvalidInput(f"There is no study plan called {wish.plan[:80]!r}. Installed: {known}.")
    return [each for each in problems if each.slug in plans[wish.plan].problems]
