"""An admin sets a plan, or some problems, with a due date."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from judge.catalog.plans import Plan, plans_of
from judge.practice import history
from judge.practice.school import School
from judge.refusals import Conflict, InvalidInput, NotFound
from judge.store import Connection, assignments, new_id
from judge.store.assignments import AssignmentRow
from judge.study import Record, visible

MAX_ASSIGNMENTS = 100
MAX_TITLE = 80
MAX_DAYS_AHEAD = 730
_UNTITLED = "Set problems"


@dataclass(frozen=True)
class Assignment:
    """`due` is a day on the server's calendar, which ends at `deadline`. `problems` holds those
    that are installed. `title` and `plan` could name a topic, so they are null while you have a
    recall check or an interview open on one of the problems.
    """

    id: str
    title: str | None
    plan: str | None
    problems: tuple[str, ...]
    due: date
    deadline: datetime
    passed: bool


@dataclass(frozen=True)
class Assignments:
    """The earliest due first."""

    assignments: tuple[Assignment, ...]


@dataclass(frozen=True)
class Choice:
    """What is None stays as it is."""

    title: str | None = None
    plan: str | None = None
    problems: Sequence[str] | None = None
    due: str | None = None


def list_assignments(school: School, admin: str) -> Assignments:
    with school.read() as db:
        return Assignments(read(school, db, history.load_all(db, admin)))


def read(school: School, db: Connection, records: Mapping[str, Record]) -> tuple[Assignment, ...]:
    """As the owner of `records` may see them."""
    return tuple(_shown(school, row, records) for row in assignments.every(db))


def create(school: School, admin: str, choice: Choice) -> Assignment:
    if choice.plan is None and choice.problems is None:
        raise InvalidInput("Choose a study plan, or some problems.")
    row = _chosen(school, AssignmentRow(new_id(), "", None, [], date.min), choice)
    with school.write() as db:
        if len(assignments.every(db)) >= MAX_ASSIGNMENTS:
            raise Conflict(f"There are {MAX_ASSIGNMENTS} assignments already. Remove an old one.")
        assignments.add(db, row)
        return _shown(school, row, history.load_all(db, admin))


def change(school: School, admin: str, which: str, choice: Choice) -> Assignment:
    with school.write() as db:
        row = _chosen(school, _find(db, which), choice)
        assignments.change(db, row)
        return _shown(school, row, history.load_all(db, admin))


def remove(school: School, admin: str, which: str) -> Assignments:
    with school.write() as db:
        assignments.remove(db, _find(db, which).id)
    return list_assignments(school, admin)


def missing(which: str) -> NotFound:
    return NotFound(f"There is no assignment {which[:80]!r}. It may have been removed.")


def plan_called(school: School, slug: str) -> Plan:
    if plan := _plans(school).get(slug):
        return plan
    raise NotFound(f"There is no study plan called {slug[:80]!r}.")


def _plans(school: School) -> Mapping[str, Plan]:
    return {plan.slug: plan for plan in plans_of(school.catalog).plans}


def _find(db: Connection, which: str) -> AssignmentRow:
    for row in assignments.every(db):
        if row.id == which:
            return row
    raise missing(which)


def _chosen(school: School, row: AssignmentRow, choice: Choice) -> AssignmentRow:
    if choice.plan is not None and choice.problems is not None:
        raise InvalidInput("Choose a study plan or some problems, not both.")
    if choice.plan is not None:
        row = replace(row, plan=choice.plan, problems=[*plan_called(school, choice.plan).problems])
    elif choice.problems is not None:
        row = replace(row, plan=None, problems=[school.problem(s).slug for s in choice.problems])
    if not row.problems:
        raise InvalidInput("Choose at least one problem.")
    if choice.title is not None:
        row = replace(row, title=_title(choice.title))
    if choice.due is not None:
        row = replace(row, due=_due(school, choice.due, row.due))
    return replace(row, problems=list(dict.fromkeys(row.problems)))


def _title(text: str) -> str:
    title = " ".join(text.split())
    if len(title) > MAX_TITLE:
        raise InvalidInput(f"The title is over the limit of {MAX_TITLE} characters.")
    return title


def _due(school: School, text: str, before: date) -> date:
    """One that has passed may stay, so that the rest of an old assignment can be changed."""
    try:
        due = date.fromisoformat(text)
    except ValueError:
        raise InvalidInput(f"The due date must be like 2027-03-15, not {text[:40]!r}.") from None
    today = school.clock().astimezone(school.zone).date()
    if due < today and (due != before or due == date.min):
        raise InvalidInput(f"The due date, {due}, has passed. Choose {today} or later.")
    if (due - today).days > MAX_DAYS_AHEAD:
        raise InvalidInput(f"The due date is more than {MAX_DAYS_AHEAD} days away.")
    return due


def _shown(school: School, row: AssignmentRow, records: Mapping[str, Record]) -> Assignment:
    problems = tuple(slug for slug in row.problems if school.catalog.get(slug))
    midnight = datetime.combine(row.due + timedelta(days=1), time(), school.zone)
    deadline = history.local(midnight, school.zone)
    plan = _plans(school).get(row.plan) if row.plan else None
    title = row.title or (plan.title if plan else _UNTITLED)
    passed = school.clock() >= deadline
    shown = Assignment(row.id, title, row.plan, problems, row.due, deadline, passed)
    if all(visible(records[slug]).shows("plan_names") for slug in problems if slug in records):
        return shown
    return replace(shown, title=None, plan=None)
