"""How the whole class is doing, for an admin. Nothing here reads code, drafts or notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar

from judge.catalog import Problem
from judge.practice import history
from judge.practice.errors import NotFound
from judge.practice.note_search import fold, words_of
from judge.practice.plans import plans_of
from judge.practice.rows import status_of
from judge.practice.school import School
from judge.practice.transfer.table import Row, as_csv, as_time
from judge.practice.views import ProblemStatus
from judge.store import Connection, accounts, classroom
from judge.store.accounts import Account
from judge.store.classroom import SharedMistake, Totals
from judge.study import mastery

LEARNERS_PER_PAGE = 50
PROBLEMS_PER_PAGE = 20
MISTAKES_SHOWN = 10
# An imported record may give any text as a diagnosis.
_MAX_DIAGNOSIS = 400

T = TypeVar("T")


@dataclass(frozen=True)
class ClassFilters:
    """Words in a learner's name, words in a problem's title, and a study plan's slug."""

    name: str = ""
    title: str = ""
    plan: str = ""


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
    status: ProblemStatus
    mastery: int
    attempts: int


@dataclass(frozen=True)
class ClassLearner:
    """`totals` are over every problem that matches. `standings` are by slug, for those on this
    page that are not new. `last_active` is the latest study event on any problem.
    """

    learner: str
    name: str
    admin: bool
    last_active: datetime | None
    totals: Totals
    standings: dict[str, Standing]


@dataclass(frozen=True)
class ClassProblem:
    """`totals` are over the whole class."""

    slug: str
    title: str
    totals: Totals


@dataclass(frozen=True)
class ClassReport:
    """`size` counts the enabled accounts. `mistakes` are the whole class's on every problem that
    matches, except those `hidden` by a recall check of your own.
    """

    size: int
    learners: tuple[ClassLearner, ...]
    learner_paging: Paging
    problems: tuple[ClassProblem, ...]
    problem_paging: Paging
    mistakes: tuple[SharedMistake, ...]
    hidden: tuple[str, ...]


def report(
    school: School, admin: str, filters: ClassFilters, page: int = 1, problem_page: int = 1
) -> ClassReport:
    """A page that is out of range gives the nearest one."""
    problems = _problems(school, filters)
    slugs = [problem.slug for problem in problems]
    columns, problem_paging = _page(problems, problem_page, PROBLEMS_PER_PAGE)
    shown = [problem.slug for problem in columns]
    with school.read() as db:
        members = _members(db)
        people, learner_paging = _page(_named(members, filters), page, LEARNERS_PER_PAGE)
        learners = _learners(db, people, slugs, shown)
        totals = classroom.problem_totals(db, shown)
        recalled = {slug for slug, record in history.load_all(db, admin).items() if record.recall}
        mistakes = classroom.commonest_mistakes(db, set(slugs) - recalled, MISTAKES_SHOWN)
    return ClassReport(
        size=len(members),
        learners=learners,
        learner_paging=learner_paging,
        problems=tuple(
            ClassProblem(each.slug, each.title, totals.get(each.slug, Totals())) for each in columns
        ),
        problem_paging=problem_paging,
        mistakes=tuple(map(_shortened, mistakes)),
        hidden=tuple(slug for slug in slugs if slug in recalled),
    )


def table(school: School, filters: ClassFilters) -> bytes:
    """The grid as a CSV file, with every learner and problem that matches."""
    problems = _problems(school, filters)
    slugs = [problem.slug for problem in problems]
    with school.read() as db:
        learners = _learners(db, _named(_members(db), filters), slugs, slugs)

    def rows() -> Iterator[Row]:
        pairs = [f"{each.title}: {what}" for each in problems for what in ("mastery", "attempts")]
        yield ["Learner", "Last active", "Solved", "Self-reported", "Attempts", *pairs]
        for each in learners:
            about = each.name, as_time(each.last_active, school.zone)
            totals = each.totals.solved, each.totals.self_reported, each.totals.attempts
            cells = (cell for slug in slugs for cell in _cells(each.standings.get(slug)))
            yield [*about, *totals, *cells]

    return as_csv(rows())


def _cells(standing: Standing | None) -> Row:
    if standing is None:
        return "", ""
    bars = "self-reported" if standing.status == "self_reported" else standing.mastery
    return [bars, standing.attempts]


def _members(db: Connection) -> list[Account]:
    return [account for account in accounts.everyone(db) if not account.disabled]


def _named(members: Sequence[Account], filters: ClassFilters) -> list[Account]:
    words = words_of(filters.name)
    return [each for each in members if all(word in fold(each.name) for word in words)]


def _problems(school: School, filters: ClassFilters) -> list[Problem]:
    problems = list(school.catalog.problems())
    if filters.plan:
        plans = {plan.slug: plan for plan in plans_of(school.catalog).plans}
        if filters.plan not in plans:
            raise NotFound(f"There is no study plan called {filters.plan[:80]!r}.")
        problems = [school.problem(slug) for slug in plans[filters.plan].problems]
    words = words_of(filters.title)
    return [each for each in problems if all(word in fold(each.title) for word in words)]


def _page(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], Paging]:
    pages = max(1, -(-len(items) // size))
    page = min(max(page, 1), pages)
    start, end = (page - 1) * size, min(page * size, len(items))
    return items[start:end], Paging(page, pages, min(start + 1, end), end, len(items))


def _learners(
    db: Connection, people: Sequence[Account], counted: Sequence[str], shown: Sequence[str]
) -> tuple[ClassLearner, ...]:
    standings: dict[str, dict[str, Standing]] = {each.learner: {} for each in people}
    ids = list(standings)
    for learner, slug, state in classroom.states(db, ids, shown):
        record = history.decode(state)
        if learner in standings and (status := status_of(record)) != "new":
            standings[learner][slug] = Standing(status, mastery(record), record.attempts)
    totals, active = classroom.learner_totals(db, ids, counted), classroom.last_active(db, ids)
    return tuple(
        ClassLearner(
            who, each.name, each.admin, active.get(who), totals.get(who, Totals()), standings[who]
        )
        for who, each in zip(ids, people, strict=True)
    )


def _shortened(mistake: SharedMistake) -> SharedMistake:
    if len(mistake.diagnosis) <= _MAX_DIAGNOSIS:
        return mistake
    return replace(mistake, diagnosis=mistake.diagnosis[:_MAX_DIAGNOSIS] + "…")
