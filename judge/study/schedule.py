"""The days until a goal's date, each filled with new problems and recall checks.

Nothing here is stored. The days are laid out afresh from the records, which is how a missed day
or a lapse replans. Days ahead assume that every round is rated Good.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from judge.study.effort import Standing
from judge.study.memory import Memory, Rating, chance, review
from judge.study.record import Record

MIN_MINUTES, MAX_MINUTES = 10, 720
MAX_DAYS = 730
# New problems aim to be done in this share of the days left, and may claim this share of a day.
NEW_SHARE = 0.75
# Within so many days of the date, a check may come early if recall then is under this chance.
# The second pass gives spare minutes in the last days to what the first checked long before.
FINAL_PASSES = ((14, 0.97), (5, 0.99))
REST_DAYS = 2
# Where a day holds only one problem, this keeps either kind from crowding the other out.
CHECKS_LEAD_EVERY = 3
# How many new problems may be passed over for a shorter one that fits.
_PASSED_OVER = 3
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Goal:
    date: date
    minutes_per_day: int


@dataclass(frozen=True)
class Task:
    slug: str
    new: bool
    minutes: int


@dataclass(frozen=True)
class StudyDay:
    """`spent` is the minutes of the rounds that have ended that day."""

    day: date
    spent: int
    tasks: tuple[Task, ...]

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)


@dataclass(frozen=True)
class Schedule:
    """`days` starts with today. `due` is the next check of each problem that has one now.
    `chances` is the chance of recall on the date, of each problem that is covered by then.
    """

    days: tuple[StudyDay, ...]
    due: Mapping[str, date]
    chances: Mapping[str, float]
    uncovered: tuple[str, ...]


def lay_out(goal: Goal, standings: Sequence[Standing], today: date) -> Schedule:
    """New problems come in the order of `standings`. The date is a study day only once it has
    come, and then has nothing new.
    """
    course = _Course(goal, standings)
    count = min(max((goal.date - today).days, 1), MAX_DAYS)
    days = [course.study(today, standings)]
    days += [course.study(today + ahead * _DAY, ()) for ahead in range(1, count)]
    placed = {task.slug: each.day for each in reversed(days) for task in each.tasks}
    return Schedule(
        days=tuple(days),
        due={s.slug: placed.get(s.slug, max(s.due, goal.date + _DAY)) for s in standings if s.due},
        chances={slug: each.chance for slug, each in course.known.items()},
        uncovered=tuple(course.new),
    )


def first_day(goal: Goal, standings: Sequence[Standing], today: date) -> StudyDay:
    """The first of `lay_out`'s days, without the cost of the others."""
    return _Course(goal, standings).study(today, standings)


def minutes_needed(goal: Goal, standings: Sequence[Standing], today: date) -> int | None:
    """More minutes a day, in fives, that would cover the plan. None if no allowed number does."""
    choices = range(goal.minutes_per_day // 5 * 5 + 5, MAX_MINUTES + 1, 5)

    def covers(minutes: int) -> bool:
        return not lay_out(Goal(goal.date, minutes), standings, today).uncovered

    found = bisect_left(choices, True, key=covers)
    return choices[found] if found < len(choices) else None


def chance_on(day: date, memory: Memory | None, forgotten: bool = False) -> float:
    """A problem that was given up, or only marked solved, counts for nothing until checked."""
    return 0.0 if forgotten or memory is None else chance(memory, _moment(day, memory))


def due_on(record: Record, day: date) -> Record:
    """The record as it is shown under a goal. It is never stored."""
    if record.due == day:
        return record
    if record.memory and not record.marked_due:
        return replace(record, memory=replace(record.memory, due=day))
    return replace(record, marked_due=day)


def _moment(day: date, memory: Memory | None) -> datetime:
    """At the hour of the last round, so that the time between them is whole days."""
    return datetime.combine(day, memory.reviewed.timetz() if memory else time(12, tzinfo=UTC))


@dataclass(frozen=True)
class _Known:
    """A problem that has been met. `ready` is the first day on which it may be checked."""

    memory: Memory | None
    chance: float
    ready: date
    rank: tuple[bool, float]
    task: Task


class _Course:
    """The learner's problems, as the days that are laid out change them."""

    def __init__(self, goal: Goal, standings: Sequence[Standing]) -> None:
        self.goal = goal
        self.standings = {each.slug: each for each in standings}
        self.new = {
            each.slug: Task(each.slug, True, each.first_minutes)
            for each in standings
            if each.in_plan and each.due is None
        }
        self.known: dict[str, _Known] = {}
        for each in standings:
            if each.due:
                self._know(each, each.memory, each.due, each.forgotten)

    def study(self, day: date, so_far: Sequence[Standing]) -> StudyDay:
        """Fills a day, of which `so_far` tells what is done and begun, and takes it as done."""
        minutes, days_left = self.goal.minutes_per_day, (self.goal.date - day).days
        filling = _Filling(minutes, so_far)
        ready = sorted((k for k in self.known.values() if k.ready <= day), key=lambda k: k.rank)
        checks = [known.task for known in ready]
        new = list(self.new.values()) if days_left > 0 else []
        ahead = sum(task.minutes for task in new) + filling.spent_on_new
        for_new = min(ahead / max(days_left * NEW_SHARE, 1), minutes * NEW_SHARE)

        fitting = [task for task in new if task.minutes <= minutes]
        if days_left % CHECKS_LEAD_EVERY and not filling.on_new:
            filling.add_new(fitting[:1])
        filling.add_checks(checks, minutes - for_new)
        filling.add_new(fitting)
        filling.add_checks(checks, minutes)
        if filling.left == minutes:
            # Whatever remains is longer than a whole day, and would otherwise never come.
            for task in (checks + new)[:1]:
                filling.add(task)

        for slug in filling.tasks:
            self.new.pop(slug, None)
            before = self.known[slug].memory if slug in self.known else None
            if before is None or before.reviewed.date() < day:
                memory = review(before, Rating.GOOD, _moment(day, before))
                self._know(self.standings[slug], memory, memory.due)
        return StudyDay(day, filling.spent, tuple(filling.tasks.values()))

    def _know(
        self, standing: Standing, memory: Memory | None, due: date, forgotten: bool = False
    ) -> None:
        on_date = chance_on(self.goal.date, memory, forgotten)
        for days, safe in FINAL_PASSES:
            if memory and standing.in_plan and on_date < safe:
                rested = memory.reviewed.date() + REST_DAYS * _DAY
                due = min(due, max(rested, self.goal.date - days * _DAY))
        if memory:
            due = max(due, memory.reviewed.date() + _DAY)
        # The plan's problems first, and among them the most recall at stake for each minute.
        rank = not standing.in_plan, (on_date - 1) / standing.check_minutes
        task = Task(standing.slug, False, standing.check_minutes)
        self.known[standing.slug] = _Known(memory, on_date, due, rank, task)


class _Filling:
    """One day's list as it grows. What was begun is on it, whether or not it fits."""

    def __init__(self, minutes: int, so_far: Sequence[Standing]) -> None:
        self.spent = sum(each.spent for each in so_far)
        self.spent_on_new = sum(each.spent for each in so_far if not each.spent_on_check)
        self.on_new, self.on_checks = self.spent_on_new, self.spent - self.spent_on_new
        self.minutes = minutes
        self.tasks: dict[str, Task] = {}
        for each in so_far:
            if each.begun:
                new = each.due is None
                self.add(Task(each.slug, new, each.first_minutes if new else each.check_minutes))

    @property
    def left(self) -> int:
        return self.minutes - self.on_new - self.on_checks

    def add(self, task: Task) -> None:
        self.tasks[task.slug] = task
        if task.new:
            self.on_new += task.minutes
        else:
            self.on_checks += task.minutes

    def add_new(self, tasks: Sequence[Task]) -> None:
        passed = 0
        for task in self._unlisted(tasks):
            if task.minutes <= self.left:
                self.add(task)
            elif (passed := passed + 1) > _PASSED_OVER:
                return

    def add_checks(self, tasks: Sequence[Task], share: float) -> None:
        """The day's first check may be longer than the `share` of minutes that checks have."""
        for task in self._unlisted(tasks):
            within = not self.on_checks or self.on_checks + task.minutes <= share
            if within and task.minutes <= self.left:
                self.add(task)

    def _unlisted(self, tasks: Sequence[Task]) -> Iterator[Task]:
        return (task for task in tasks if task.slug not in self.tasks)
