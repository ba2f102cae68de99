"""Study plans, and where a learner stands in them."""

from dataclasses import dataclass
from functools import lru_cache

from judge.catalog import Catalog
from judge.catalog.plans import Day, Plan, Plans, load_plans
from judge.practice.rows import UNTOUCHED, Records, is_ahead, read_records, row_of
from judge.practice.school import School
from judge.practice.views import NextProblem, Place, ProblemRow


@dataclass(frozen=True)
class DayView:
    """`name` and `about` are None while one of its problems has a recall check open."""

    number: int
    name: str | None
    about: str | None
    problems: tuple[ProblemRow, ...]


@dataclass(frozen=True)
class PlanView:
    """`next` is the slug of its first problem that is neither solved nor scheduled."""

    slug: str
    title: str
    days: tuple[DayView, ...]
    solved: int
    total: int
    next: str | None


@dataclass(frozen=True)
class PlanList:
    """In the order that Today follows. `broken` names the file and field of each fault."""

    plans: tuple[PlanView, ...]
    broken: tuple[str, ...]


@lru_cache(maxsize=4)
def plans_of(catalog: Catalog) -> Plans:
    return load_plans(catalog)


def list_plans(school: School, learner: str) -> PlanList:
    found, records = plans_of(school.catalog), read_records(school, learner)
    return PlanList(
        tuple(_show_plan(school, records, plan) for plan in found.plans),
        tuple(map(str, found.broken)),
    )


def next_in_plans(school: School, records: Records) -> str | None:
    ahead = (_next(records, plan) for plan in plans_of(school.catalog).plans)
    return next(filter(None, ahead), None)


def place_of(school: School, records: Records, slug: str, prefer: str = "") -> Place | None:
    """A problem's day in the plan called `prefer`, or else in the first plan that has it."""
    for plan in sorted(plans_of(school.catalog).plans, key=lambda plan: plan.slug != prefer):
        for day in plan.days:
            if slug in day.problems:
                order = plan.problems
                later = order[order.index(slug) + 1 :]
                return Place(
                    plan=plan.slug,
                    plan_title=None if records.get(slug, UNTOUCHED).recall else plan.title,
                    day=day.number,
                    day_name=None if _is_recalled(records, day) else day.name,
                    next=NextProblem(later[0], school.problem(later[0]).title) if later else None,
                )
    return None


def _next(records: Records, plan: Plan) -> str | None:
    return next((slug for slug in plan.problems if is_ahead(records, slug)), None)


def _is_recalled(records: Records, day: Day) -> bool:
    """A day's words may name the technique that a recall check asks the learner to remember."""
    return any(records.get(slug, UNTOUCHED).recall for slug in day.problems)


def _show_plan(school: School, records: Records, plan: Plan) -> PlanView:
    return PlanView(
        slug=plan.slug,
        title=plan.title,
        days=tuple(_show_day(school, records, day) for day in plan.days),
        solved=sum(records.get(slug, UNTOUCHED).solved for slug in plan.problems),
        total=len(plan.problems),
        next=_next(records, plan),
    )


def _show_day(school: School, records: Records, day: Day) -> DayView:
    rows = tuple(row_of(school, records, slug) for slug in day.problems)
    if _is_recalled(records, day):
        return DayView(day.number, None, None, rows)
    return DayView(day.number, day.name, day.about, rows)
