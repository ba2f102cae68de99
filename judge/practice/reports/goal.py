"""Setting a goal, and its forecast."""

import datetime
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from judge.practice.preferences import KeptGoal, read_today, require_plan
from judge.practice.reports.rows import hiding
from judge.practice.schedule import Preparation, ZonedRecords, read_scheduled
from judge.practice.school import School
from judge.refusals import InvalidInput, NotFound
from judge.store import preferences
from judge.study.schedule import MAX_DAYS, Schedule, chance_on, minutes_needed

WEAKEST_SHOWN = 5


class GoalChoice(KeptGoal):
    """A `plan` becomes the one that you follow. Without it, the goal is for the one you follow."""

    plan: str | None = None


@dataclass(frozen=True)
class PatternForecast:
    """`chance` is the mean chance of recall on the date, with 0 for a problem not covered."""

    pattern: str
    problems: int
    covered: int
    chance: float


@dataclass(frozen=True)
class DayForecast:
    day: datetime.date
    new: int
    checks: int
    minutes: int


@dataclass(frozen=True)
class Forecast:
    """Of the plan's `problems`, `covered` will have been solved or checked by the date.
    `recalled` is how many the memory model expects you to recall then, and `recalled_if_idle` the
    same with no more study. `minutes_needed` a day would cover a plan that does not fit, if any
    would. `long_days` hold a problem that is longer than the day's minutes.
    """

    problems: int
    covered_now: int
    covered: int
    fits: bool
    minutes_needed: int | None
    recalled: float
    recalled_if_idle: float
    long_days: int
    weakest: tuple[PatternForecast, ...]
    days: tuple[DayForecast, ...]


@dataclass(frozen=True)
class GoalView:
    """`pace` is the share of its target time that a recall check takes you. Once the date has
    `passed` there is no forecast.
    """

    date: datetime.date
    minutes_per_day: int
    plan: str | None
    days_left: int
    passed: bool
    pace: float
    forecast: Forecast | None


@dataclass(frozen=True)
class Dropped:
    """`dropped` is false if there was no goal."""

    dropped: bool


def find_goal(school: School, learner: str) -> GoalView | None:
    records, found = read_scheduled(school, learner)
    if found is None:
        return None
    return GoalView(
        date=found.goal.date,
        minutes_per_day=found.goal.minutes_per_day,
        plan=found.plan.slug if found.plan else None,
        days_left=max((found.goal.date - found.today).days, 0),
        passed=found.schedule is None,
        pace=round(found.pace, 2),
        forecast=_forecast(school, records, found, found.schedule) if found.schedule else None,
    )


def get_goal(school: School, learner: str) -> GoalView:
    if goal := find_goal(school, learner):
        return goal
    raise NotFound("No goal is set. Set one with a date and the minutes that you have each day.")


def allowed_dates(school: School, learner: str) -> tuple[datetime.date, datetime.date]:
    today = read_today(school, learner)
    return today, today + datetime.timedelta(days=MAX_DAYS)


def set_goal(school: School, learner: str, choice: GoalChoice) -> GoalView:
    first, last = allowed_dates(school, learner)
    if choice.date < first:
        raise InvalidInput(f"The date {choice.date} has passed. Choose {first} or later.")
    if choice.date > last:
        raise InvalidInput(f"The date is over {MAX_DAYS} days away. Choose {last} or earlier.")
    values: dict[str, object] = {"goal": choice.model_dump(mode="json", exclude={"plan"})}
    if choice.plan is not None:
        require_plan(school, choice.plan)
        values["plan"] = choice.plan
    with school.write(learner) as db:
        preferences.save(db, learner, values)
    return get_goal(school, learner)


def drop_goal(school: School, learner: str) -> Dropped:
    with school.write(learner) as db:
        had = "goal" in preferences.get(db, learner)
        preferences.save(db, learner, {"goal": None})
    return Dropped(had)


def _forecast(
    school: School, records: ZonedRecords, found: Preparation, schedule: Schedule
) -> Forecast:
    goal, planned = found.goal, [each for each in found.standings if each.in_plan]
    slugs = [each.slug for each in planned]
    fits = not schedule.uncovered
    return Forecast(
        problems=len(planned),
        covered_now=sum(each.due is not None for each in planned),
        covered=len(planned) - len(schedule.uncovered),
        fits=fits,
        minutes_needed=None if fits else minutes_needed(goal, found.standings, found.today),
        recalled=round(sum(schedule.chances.get(slug, 0) for slug in slugs), 1),
        recalled_if_idle=round(
            sum(chance_on(goal.date, each.memory, each.forgotten) for each in planned), 1
        ),
        long_days=sum(
            any(task.minutes > goal.minutes_per_day for task in each.tasks)
            for each in schedule.days
        ),
        weakest=_weakest(school, records, slugs, schedule),
        days=tuple(
            DayForecast(each.day, new, len(each.tasks) - new, each.minutes)
            for each in schedule.days
            for new in [sum(task.new for task in each.tasks)]
        ),
    )


def _weakest(
    school: School, records: ZonedRecords, slugs: list[str], schedule: Schedule
) -> tuple[PatternForecast, ...]:
    hidden, by_pattern = hiding("topics", records, slugs), defaultdict(list)
    for slug in slugs:
        if slug not in hidden:
            by_pattern[school.problem(slug).pattern].append(slug)
    patterns = (
        PatternForecast(
            pattern=name,
            problems=len(held),
            covered=sum(slug in schedule.chances for slug in held),
            chance=round(fmean(schedule.chances.get(slug, 0) for slug in held), 2),
        )
        for name, held in by_pattern.items()
    )
    return tuple(sorted(patterns, key=lambda each: (each.chance, -each.problems))[:WEAKEST_SHOWN])
