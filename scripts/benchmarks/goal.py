"""Five simulated weeks at an hour a day: the memory model's estimate of recall on the date."""

import random
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from statistics import fmean

from benchmarks.catalog import MANY, fill
from benchmarks.measure import Figure, compared, medians
from benchmarks.served import data_folder
from judge.practice import history
from judge.practice.reports.today import today
from judge.practice.school import School
from judge.settings import Settings
from judge.store import preferences
from judge.study import Event, EventKind, Record, apply, recall_chance
from judge.study.effort import pace_of, standing_of
from judge.study.schedule import Goal, first_day, lay_out

START, DAYS, MINUTES, MISSED_DAYS, LEARNERS = date(2030, 1, 7), 35, 60, 5, 10
GOAL = Goal(START + timedelta(days=DAYS), MINUTES)
TARGETS = (10, 10, 15, 20, 20, 20, 25, 25, 35)


def run() -> Iterator[Figure]:
    for size, solved_before in (50, 0), (150, 0), (150, 60):
        sides = [
            [Learner(seed, size, solved_before).prepare(goal) for seed in range(LEARNERS)]
            for goal in (True, False)
        ]
        ours, usual = (fmean(each.recalled() for each in side) for side in sides)
        minutes = " / ".join(f"{fmean(each.minutes for each in side):,.0f}" for side in sides)
        ahead = sum(a.recalled() > b.recalled() for a, b in zip(*sides, strict=True))
        yield Figure(
            f"recalled, goal / none: {size} problems, {solved_before} solved before",
            ours / usual,
            f"{ours:.1f} / {usual:.1f} in {minutes} min; ahead for {ahead} of {LEARNERS}",
            at_least=1,
        )
    yield _today_at_scale()


def _today_at_scale() -> Figure:
    """Each reading is on a new day, so that no schedule is found in the cache."""
    now = _evening(START)
    with data_folder() as data, data_folder() as added:
        fill(added)
        with School.open(Settings(data, problems=(added,)), lambda: now) as school:
            learner = school.local_learner
            with school.write(learner) as db:
                for number, problem in enumerate(school.catalog.problems()[50:]):
                    at = now - timedelta(days=1 + number % 60)
                    event = Event(f"{number:032}", at, EventKind.ACCEPTED)
                    history.append(db, learner, problem.slug, event)

            def read(with_goal: bool) -> None:
                nonlocal now
                now += timedelta(days=1)
                goal = {"date": str(now.date() + timedelta(days=DAYS)), "minutes_per_day": MINUTES}
                with school.write(learner) as db:
                    preferences.save(db, learner, {"goal": goal if with_goal else None})
                today(school, learner)

            ours, usual = medians(11, lambda: read(True), lambda: read(False))
    return compared(f"Today with {MANY} problems, goal / none", ours, usual, at_most=3)


class Learner:
    """Takes what Today offers first, under the real study rules. A seed gives the same plan,
    speed, missed days and luck at each problem's nth round, with a goal and without.
    """

    def __init__(self, seed: int, size: int, solved_before: int) -> None:
        dice = random.Random(seed)
        self.targets = {str(number): dice.choice(TARGETS) for number in range(size)}
        self.luck = {slug: random.Random(f"{seed} {slug}") for slug in self.targets}
        self.missed = dice.sample(range(DAYS), MISSED_DAYS)
        self.speed = dice.uniform(0.8, 1.3)
        self.records = dict.fromkeys(self.targets, Record())
        for slug in list(self.targets)[:solved_before]:
            self.now = _evening(START - timedelta(days=dice.randint(7, 90)))
            self._work_on(slug)
        self.minutes = 0.0

    def prepare(self, with_goal: bool) -> "Learner":
        """Minutes that run over come off the next day, so that both sides spend the same."""
        allowed = 0
        for number in range(DAYS):
            if number in self.missed:
                continue
            day, allowed = START + timedelta(days=number), allowed + MINUTES
            self.now = _evening(day)
            while self.minutes < allowed and (slug := self._offered(day, with_goal)):
                self.minutes += self._work_on(slug)
        return self

    def recalled(self) -> float:
        return sum(recall_chance(each, _evening(GOAL.date)) or 0 for each in self.records.values())

    def _offered(self, day: date, with_goal: bool) -> str | None:
        """The list, or what is due. With time left, the next new problem, or a check early."""
        records = self.records
        due = {slug: record.due for slug, record in records.items() if record.due}
        if with_goal:
            pace = pace_of(records.values(), day)
            standings = [
                standing_of(slug, records[slug], target, True, pace, day)
                for slug, target in self.targets.items()
            ]
            listed = [task.slug for task in first_day(GOAL, standings, day).tasks]
            if not listed and len(due) == len(records):
                due = dict(lay_out(GOAL, standings, day).due)
        else:
            listed = [slug for slug in due if due[slug] <= day]
            listed.sort(key=lambda slug: recall_chance(records[slug], self.now) or 0)
        new = [slug for slug in records if slug not in due]
        early = sorted((s for s in due if not records[s].counted_on(day)), key=due.__getitem__)
        return next(iter(listed + new + early), None)

    def _work_on(self, slug: str) -> float:
        """A check lapses as often as the model says, and the problem is then learnt again."""
        record, target, began = self.records[slug], self.targets[slug], self.now
        luck = self.luck[slug].random()
        first_go = target * self.speed * self.luck[slug].lognormvariate(0, 0.3)
        if record.due:
            self._after(0, slug, EventKind.RECALL_STARTED)
            if luck > (recall_chance(record, self.now) or 0):
                self._after(first_go / 2, slug, EventKind.GAVE_UP)
            self._after(first_go * 2 / 3, slug, EventKind.ACCEPTED)
        elif luck < 0.6:
            self._after(first_go, slug, EventKind.ACCEPTED)
        else:
            self._after(first_go, slug, EventKind.HINT if luck < 0.85 else EventKind.EDITORIAL_READ)
            self._after(first_go / 3, slug, EventKind.ACCEPTED)
        return (self.now - began) / timedelta(minutes=1)

    def _after(self, minutes: float, slug: str, kind: EventKind) -> None:
        self.now += timedelta(minutes=minutes)
        event = Event(f"{self.now} {kind}", self.now, kind, 1, target_minutes=self.targets[slug])
        self.records[slug] = apply(self.records[slug], event)


def _evening(day: date) -> datetime:
    return datetime.combine(day, time(18), UTC)
