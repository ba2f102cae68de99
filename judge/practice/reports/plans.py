"""Study plans, and where a learner stands in them."""

from dataclasses import dataclass

from judge.catalog.plans import Day, Plan, plans_of
from judge.practice.preferences import plans_in_order, read_preferences
from judge.practice.reports.rows import UNTOUCHED, hiding, is_ahead, read_records, row_of
from judge.practice.schedule import ZonedRecords
from judge.practice.school import School
from judge.practice.views import NextProblem, Place, ProblemRow


@dataclass(frozen=True)
class DayView:
    """`name` and `about` are None while one of its problems hides them."""

    number: int
    name: str | None
    about: str | None
    problems: tuple[ProblemRow, ...]


@dataclass(frozen=True)
class PlanView:
    """`next` is the slug of its first problem that is neither solved nor scheduled."""

    slug: str
    title: str
    about: str
    days: tuple[DayView, ...]
    solved: int
    total: int
    next: str | None


@dataclass(frozen=True)
class PlanList:
    """In the order that Today follows. `broken` names the file and field of each fault."""

    plans: tuple[PlanView, ...]
    broken: tuple[str, ...]


def followed_plans(school: School, learner: str) -> list[Plan]:
    """The plan that the learner chose comes first."""
    return plans_in_order(school, read_preferences(school, learner).plan)


def list_plans(school: School, learner: str) -> PlanList:
    records = read_records(school, learner)
    return PlanList(
        tuple(_show_plan(school, records, plan) for plan in followed_plans(school, learner)),
        tuple(error.where for error in plans_of(school.catalog).broken),
    )


def next_in_plans(plans: list[Plan], records: ZonedRecords) -> str | None:
    return next(filter(None, (_next(records, plan) for plan in plans)), None)


def place_of(
    school: School, plans: list[Plan], records: ZonedRecords, slug: str, prefer: str = ""
) -> Place | None:
    """A problem's day in the plan called `prefer`, or else in the first plan that has it."""
    for plan in sorted(plans, key=lambda plan: plan.slug != prefer):
        for day in plan.days:
            if slug in day.problems:
                order = plan.problems
                later = order[order.index(slug) + 1 :]
                return Place(
                    plan=plan.slug,
                    plan_title=None if hiding("plan_names", records, [slug]) else plan.title,
                    day=day.number,
                    day_name=None if hiding("plan_names", records, day.problems) else day.name,
                    next=NextProblem(later[0], school.problem(later[0]).title) if later else None,
                )
    return None


def _next(records: ZonedRecords, plan: Plan) -> str | None:
    return next((slug for slug in plan.problems if is_ahead(records, slug)), None)


def _show_plan(school: School, records: ZonedRecords, plan: Plan) -> PlanView:
    return PlanView(
        slug=plan.slug,
        title=plan.title,
        about=plan.about,
        days=tuple(_show_day(school, records, day) for day in plan.days),
        solved=sum(records.get(slug, UNTOUCHED).solved for slug in plan.problems),
        total=len(plan.problems),
        next=_next(records, plan),
    )


def _show_day(school: School, records: ZonedRecords, day: Day) -> DayView:
    rows = tuple(row_of(school, records, slug) for slug in day.problems)
    if hiding("plan_names", records, day.problems):
        return DayView(day.number, None, None, rows)
    return DayView(day.number, day.name, day.about, rows)
