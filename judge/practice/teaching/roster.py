"""The whole class's work on assignments, for an admin."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from judge.practice.teaching.assignments import Assignment
from judge.practice.teaching.work import STATES, Work, work_on
from judge.store import Connection, classroom

_MAX_DIAGNOSIS = 400

# By assignment, and then by learner.
Roster = Mapping[str, Mapping[str, Work]]


@dataclass(frozen=True)
class ClassAssignment:
    """`states` counts the learners in each state. Admins are not counted."""

    assignment: Assignment
    states: dict[str, int]


def read(db: Connection, assignments: Sequence[Assignment], learners: Collection[str]) -> Roster:
    slugs = {slug for each in assignments for slug in each.problems}
    efforts = classroom.efforts(db, learners, slugs) if slugs else {}
    return {
        each.id: {who: work_on(each, efforts.get(who, {})) for who in learners}
        for each in assignments
    }


def with_mistakes(db: Connection, roster: Roster, hidden: Collection[str]) -> Roster:
    """Names the mistake that each learner is stuck on, except on the `hidden` problems."""
    stuck = {(who, s.problem) for w in roster.values() for who in w for s in w[who].stuck}
    slugs = {slug for _, slug in stuck if slug not in hidden}
    latest = classroom.latest_mistakes(db, {who for who, _ in stuck}, slugs) if slugs else {}
    latest = {key: shortened(diagnosis) for key, diagnosis in latest.items()}

    def named(who: str, work: Work) -> Work:
        told = (replace(each, mistake=latest.get((who, each.problem))) for each in work.stuck)
        return replace(work, stuck=tuple(told)) if work.stuck else work

    return {which: {who: named(who, w[who]) for who in w} for which, w in roster.items()}


def summary(assignment: Assignment, roster: Roster) -> ClassAssignment:
    counts = Counter(work.state for work in roster[assignment.id].values())
    return ClassAssignment(assignment, {state: counts[state] for state in STATES})


def shortened(diagnosis: str) -> str:
    return diagnosis if len(diagnosis) <= _MAX_DIAGNOSIS else diagnosis[:_MAX_DIAGNOSIS] + "…"
