"""What to do now."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime

from judge.practice.reports.plans import followed_plans, next_in_plans, place_of
from judge.practice.reports.rows import is_ahead, row_of
from judge.practice.schedule import Preparation, ZonedRecords, read_scheduled
from judge.practice.school import School
from judge.practice.teaching.work import Assigned, assigned_to
from judge.practice.views import Place, ProblemRow
from judge.study import visible

UPCOMING = 3


@dataclass(frozen=True)
class Listed:
    """A `new` problem or else a recall check, and the minutes that it should take you."""

    problem: ProblemRow
    new: bool
    minutes: int


@dataclass(frozen=True)
class GoalToday:
    """`tasks` is what is left of today's list, after `minutes_spent` on rounds that ended today.
    `uncovered` counts the plan's problems that will not be reached by the date. Once the date has
    `passed`, there is no list.
    """

    date: date
    minutes_per_day: int
    days_left: int
    passed: bool
    minutes_spent: int = 0
    tasks: tuple[Listed, ...] = ()
    uncovered: int = 0


@dataclass(frozen=True)
class Today:
    """`due` is most forgotten first. `upcoming` holds the next few that are not due yet.
    `place` is where `next_new` stands in a study plan. `counted_today` holds the slugs on which
    a round has counted today, so that a check cannot. Under a goal, `due` holds the checks on
    today's list, and `next_new` is the first new problem on it, if it has one. `assignments` are
    those that an admin has set, the earliest due first.
    """

    in_progress: tuple[ProblemRow, ...]
    due: tuple[ProblemRow, ...]
    next_new: ProblemRow | None
    place: Place | None
    upcoming: tuple[ProblemRow, ...]
    first_visit: bool
    counted_today: tuple[str, ...]
    goal: GoalToday | None = None
    assignments: tuple[Assigned, ...] = ()


@dataclass(frozen=True)
class Stamp:
    """It changes with the day, with a due date or the goal, and when a session starts or ends."""

    stamp: str


def today(school: School, learner: str) -> Today:
    (records, preparation), now = read_scheduled(school, learner), school.clock()
    goal = _goal_today(school, records, preparation) if preparation else None
    day = now.astimezone(records.zone).date()
    slugs = [problem.slug for problem in school.catalog.problems()]
    rows = [row_of(school, records, slug) for slug in slugs if slug in records]
    ahead = (slug for slug in slugs if is_ahead(records, slug))
    plans = followed_plans(school, learner)
    listed = (task.problem.slug for task in (goal.tasks if goal else ()) if task.new)
    new = next(listed, None) or next_in_plans(plans, records) or next(ahead, None)
    scheduled = sorted(
        (row for row in rows if row.study.due and not row.study.visible.session),
        key=lambda row: row.study.due or now,
    )
    return Today(
        in_progress=tuple(row for row in rows if row.study.recall_open),
        due=tuple(sorted((row for row in scheduled if _is_due(row, now)), key=_remembered)),
        next_new=row_of(school, records, new) if new else None,
        place=place_of(school, plans, records, new) if new else None,
        upcoming=tuple(row for row in scheduled if not _is_due(row, now))[:UPCOMING],
        first_visit=not any(row.status != "new" or row.study.due for row in rows),
        counted_today=tuple(row.slug for row in rows if records[row.slug].counted_on(day)),
        goal=goal,
        assignments=assigned_to(school, learner, records),
    )


def stamp(school: School, learner: str) -> Stamp:
    """Tells a page that was left open whether what it shows as due, or hides, still holds."""
    records, preparation = read_scheduled(school, learner)
    scheduled = [
        (slug, record.due, record.forgotten, visible(record).session)
        for slug, record in sorted(records.items())
        if record.due or visible(record).session
    ]
    day = school.clock().astimezone(records.zone).date()
    goal = preparation and (
        preparation.goal,
        preparation.plan and preparation.plan.slug,
        preparation.schedule and preparation.schedule.days[0],
    )
    return Stamp(hashlib.sha256(repr((day, scheduled, goal)).encode()).hexdigest()[:16])


def _goal_today(school: School, records: ZonedRecords, preparation: Preparation) -> GoalToday:
    goal, schedule = preparation.goal, preparation.schedule
    if schedule is None:
        return GoalToday(goal.date, goal.minutes_per_day, days_left=0, passed=True)
    return GoalToday(
        goal.date,
        goal.minutes_per_day,
        days_left=(goal.date - preparation.today).days,
        passed=False,
        minutes_spent=schedule.days[0].spent,
        tasks=tuple(
            Listed(row_of(school, records, task.slug), task.new, task.minutes)
            for task in schedule.days[0].tasks
        ),
        uncovered=len(schedule.uncovered),
    )


def _is_due(row: ProblemRow, now: datetime) -> bool:
    return row.study.due is not None and row.study.due <= now


def _remembered(row: ProblemRow) -> tuple[bool, float]:
    return row.study.recall_chance is None, row.study.recall_chance or 0
