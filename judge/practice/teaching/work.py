"""How far a learner has got with an assignment. Only what was judged here counts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from judge.practice.school import School
from judge.practice.teaching import assignments
from judge.practice.teaching.assignments import Assignment
from judge.store import accounts, classroom
from judge.store.classroom import Effort
from judge.study import Record

STUCK_AFTER_FAILURES = 3

WorkState = Literal["stuck", "late", "not_started", "started", "done_late", "done"]
# Those who need a teacher most come first.
STATES: dict[WorkState, str] = {
    "stuck": "Stuck",
    "late": "Late",
    "not_started": "Not started",
    "started": "Started",
    "done_late": "Done late",
    "done": "Done",
}


@dataclass(frozen=True)
class Stuck:
    """`mistake` is the latest likely cause, or null if there was none or it is hidden from you."""

    problem: str
    attempts: int
    mistake: str | None = None


@dataclass(frozen=True)
class Work:
    """`done` counts the problems accepted here, and `on_time` those of them sent by the deadline.
    `claimed` counts others that are imported or self-reported. Someone `stuck` may be `late` too.
    """

    state: WorkState
    late: bool
    done: int
    on_time: int
    claimed: int
    stuck: tuple[Stuck, ...]


@dataclass(frozen=True)
class ToSolve:
    """It is `claimed` if it is imported or self-reported, which an assignment does not count."""

    slug: str
    title: str
    attempts: int
    claimed: bool


@dataclass(frozen=True)
class Assigned:
    """`left` holds the problems that have not been accepted here, in order."""

    assignment: Assignment
    left: tuple[ToSolve, ...]


def work_on(assignment: Assignment, efforts: Mapping[str, Effort]) -> Work:
    """`efforts` are one learner's, by slug."""
    done = on_time = claimed = attempts = 0
    stuck = []
    for slug in assignment.problems:
        if (effort := efforts.get(slug)) is None:
            continue
        attempts += effort.attempts
        if effort.accepted:
            done += 1
            on_time += effort.accepted < assignment.deadline
            continue
        claimed += effort.claimed
        if effort.attempts >= STUCK_AFTER_FAILURES:
            stuck.append(Stuck(slug, effort.attempts))
    late = assignment.passed and on_time < len(assignment.problems)
    state: WorkState
    if done == len(assignment.problems):
        state = "done_late" if late else "done"
    elif stuck:
        state = "stuck"
    elif late:
        state = "late"
    else:
        state = "started" if attempts else "not_started"
    return Work(state, late, done, on_time, claimed, tuple(stuck))


def assigned_to(
    school: School, learner: str, records: Mapping[str, Record]
) -> tuple[Assigned, ...]:
    """Each stays until it is both done and past its date. Nothing is assigned to an admin."""
    if not school.settings.accounts:
        return ()
    with school.read() as db:
        every = assignments.read(school, db, records)
        if not every or ((account := accounts.get(db, learner)) and account.admin):
            return ()
        slugs = {slug for each in every for slug in each.problems}
        efforts = classroom.efforts(db, [learner], slugs).get(learner, {})
    found = []
    for each in every:
        left = tuple(
            ToSolve(slug, school.problem(slug).title, effort.attempts, effort.claimed)
            for slug in each.problems
            if not (effort := efforts.get(slug, Effort())).accepted
        )
        if left or (each.problems and not each.passed):
            found.append(Assigned(each, left))
    return tuple(found)
