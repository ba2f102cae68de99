"""How the whole class is doing, for an admin. Nothing here reads code, drafts or notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, TypeVar

from judge.catalog import Problem
from judge.folding import fold, name_holds
from judge.practice import history
from judge.practice.reports.rows import hiding
from judge.practice.school import School
from judge.practice.teaching import assignments, roster
from judge.practice.teaching.assignments import Assignment
from judge.practice.teaching.roster import ClassAssignment, Roster
from judge.practice.teaching.work import STATES, Work
from judge.practice.workspace.note_search import words_of
from judge.refusals import InvalidInput
from judge.store import Connection, accounts, classroom
from judge.store.accounts import Account
from judge.store.classroom import SharedMistake, Totals
from judge.study import Record, mastery

LEARNERS_PER_PAGE = 50
PROBLEMS_PER_PAGE = 20
MISTAKES_SHOWN = 10

T = TypeVar("T")


@dataclass(frozen=True)
class ClassFilters:
    """Words in a learner's name, words in a problem's title, a study plan's slug, an
    assignment's id, and the state of a learner's work on that assignment.
    """

    name: str = ""
    title: str = ""
    plan: str = ""
    assignment: str = ""
    state: str = ""


@dataclass(frozen=True)
class Paging:
    """Page `page` of `pages` holds numbers `first` to `last` of the `matched`, counting from 1."""

    page: int
    pages: int
    first: int
    last: int
    matched: int


@dataclass(frozen=True)
class Standing:
    """`solved`, `mastery` and `attempts` tell only of what was judged here."""

    status: Literal["new", "attempted", "solved", "self_reported", "imported"]
    mastery: int
    attempts: int


@dataclass(frozen=True)
class ClassLearner:
    """`totals` are over every problem that matches. `standings` are by slug, for those on this
    page that are not new. `last_active` is the latest study event here on any problem.
    `work` is on the assignment that was asked for, if one was.
    """

    learner: str
    name: str
    admin: bool
    last_active: datetime | None
    totals: Totals
    standings: dict[str, Standing]
    work: Work | None = None


@dataclass(frozen=True)
class ClassProblem:
    """`totals` are over the whole class."""

    slug: str
    title: str
    totals: Totals


@dataclass(frozen=True)
class ClassReport:
    """`size` counts the enabled accounts. `mistakes` are the whole class's on every problem that
    matches, except those whose diagnoses are `hidden` from you.
    """

    size: int
    learners: tuple[ClassLearner, ...]
    learner_paging: Paging
    problems: tuple[ClassProblem, ...]
    problem_paging: Paging
    mistakes: tuple[SharedMistake, ...]
    hidden: tuple[str, ...]
    assignments: tuple[ClassAssignment, ...]


@dataclass(frozen=True)
class Selection:
    """What the filters leave. Under an assignment, those who most need help come first."""

    size: int
    people: list[Account]
    problems: list[Problem]
    assignments: tuple[Assignment, ...]
    roster: Roster
    hidden: set[str]


def report(
    school: School, admin: str, filters: ClassFilters, page: int = 1, problem_page: int = 1
) -> ClassReport:
    """A page that is out of range gives the nearest one."""
    with school.read() as db:
        found = select(school, db, admin, filters)
        slugs = [problem.slug for problem in found.problems]
        columns, problem_paging = _page(found.problems, problem_page, PROBLEMS_PER_PAGE)
        shown = [problem.slug for problem in columns]
        people, learner_paging = _page(found.people, page, LEARNERS_PER_PAGE)
        learners = read_learners(db, people, slugs, shown)
        if which := filters.assignment:
            theirs = {which: {each.learner: found.roster[which][each.learner] for each in people}}
            works = roster.with_mistakes(db, theirs, found.hidden)[which]
            learners = tuple(replace(each, work=works[each.learner]) for each in learners)
        totals = classroom.problem_totals(db, shown)
        mistakes = classroom.commonest_mistakes(db, set(slugs) - found.hidden, MISTAKES_SHOWN)
    return ClassReport(
        size=found.size,
        learners=learners,
        learner_paging=learner_paging,
        problems=tuple(
            ClassProblem(each.slug, each.title, totals.get(each.slug, Totals())) for each in columns
        ),
        problem_paging=problem_paging,
        mistakes=tuple(replace(m, diagnosis=roster.shortened(m.diagnosis)) for m in mistakes),
        hidden=tuple(slug for slug in slugs if slug in found.hidden),
        assignments=tuple(roster.summary(each, found.roster) for each in found.assignments),
    )


def select(school: School, db: Connection, admin: str, filters: ClassFilters) -> Selection:
    if filters.state and not (filters.assignment and filters.state in STATES):
        raise InvalidInput(f"A state needs an assignment, and is one of: {', '.join(STATES)}.")
    members, records = _members(db), history.load_all(db, admin)
    people, problems = _named(members, filters), _problems(school, filters)
    chosen = assignments.read(school, db, records)
    if filters.assignment:
        chosen = tuple(each for each in chosen if each.id == filters.assignment)
        if not chosen:
            raise assignments.missing(filters.assignment)
    found = roster.read(db, chosen, [each.learner for each in members if not each.admin])
    if filters.assignment:
        matching, works = {each.slug: each for each in problems}, found[filters.assignment]
        problems = [matching[slug] for slug in chosen[0].problems if slug in matching]
        people = [
            each
            for state in ([filters.state] if filters.state else STATES)
            for each in people
            if not each.admin and works[each.learner].state == state
        ]
    hidden = hiding("diagnoses", records, list(records))
    return Selection(len(members), people, problems, chosen, found, hidden)


def _members(db: Connection) -> list[Account]:
    return [account for account in accounts.everyone(db) if not account.disabled]


def _named(members: Sequence[Account], filters: ClassFilters) -> list[Account]:
    query = " ".join(words_of(filters.name))
    return [each for each in members if name_holds(each.name, query)]


def _problems(school: School, filters: ClassFilters) -> list[Problem]:
    problems = list(school.catalog.problems())
    if filters.plan:
        plan = assignments.plan_called(school, filters.plan)
        problems = [school.problem(slug) for slug in plan.problems]
    words = words_of(filters.title)
    return [each for each in problems if all(word in fold(each.title) for word in words)]


def _page(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], Paging]:
    pages = max(1, -(-len(items) // size))
    page = min(max(page, 1), pages)
    start, end = (page - 1) * size, min(page * size, len(items))
    return items[start:end], Paging(page, pages, min(start + 1, end), end, len(items))


def read_learners(
    db: Connection, people: Sequence[Account], counted: Sequence[str], shown: Sequence[str]
) -> tuple[ClassLearner, ...]:
    standings: dict[str, dict[str, Standing]] = {each.learner: {} for each in people}
    ids = list(standings)
    for learner, slug, state, state_here in classroom.states(db, ids, shown):
        own = history.decode(state)
        here = history.decode(state_here) if state_here else own
        if learner in standings and (standing := _standing(own, here)):
            standings[learner][slug] = standing
    totals, active = classroom.learner_totals(db, ids, counted), classroom.last_active(db, ids)
    return tuple(
        ClassLearner(
            who, each.name, each.admin, active.get(who), totals.get(who, Totals()), standings[who]
        )
        for who, each in zip(ids, people, strict=True)
    )


def _standing(own: Record, here: Record) -> Standing | None:
    if here.accepted:
        return Standing("solved", mastery(here), here.attempts)
    if own.solved:
        return Standing("imported" if own.accepted else "self_reported", 0, here.attempts)
    return Standing("attempted", 0, here.attempts) if here.attempts else None
