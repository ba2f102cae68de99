"""The goal's rules, on seeded learners."""

import random
from datetime import UTC, date, datetime, time, timedelta

import pytest

from judge.study import Event, EventKind, Record, apply
from judge.study.effort import USUAL_PACE, pace_of, standing_of
from judge.study.schedule import Goal, chance_on, due_on, first_day, lay_out, minutes_needed

TODAY, DAY = date(2030, 3, 4), timedelta(days=1)
SEEDS = pytest.mark.parametrize("seed", range(30))


def worked(record, day, minutes=1, end=EventKind.ACCEPTED):
    start = datetime.combine(day, time(9), UTC)
    record = apply(record, Event(f"{day}a", start, EventKind.RECALL_STARTED, target_minutes=30))
    return apply(record, Event(f"{day}b", start + timedelta(minutes=minutes), end))


def standings(records, targets, day=TODAY):
    return [
        standing_of(slug, records.get(slug, Record()), target, True, USUAL_PACE, day)
        for slug, target in targets.items()
    ]


def learner(seed):
    dice = random.Random(seed)
    targets = {str(n): dice.choice([6, 10, 20, 25, 35]) for n in range(dice.randint(1, 60))}
    records = {}
    for slug in dice.sample(list(targets), dice.randint(0, len(targets))):
        for ago in sorted(dice.sample(range(1, 60), dice.randint(1, 3)), reverse=True):
            end = dice.choice([EventKind.ACCEPTED] * 4 + [EventKind.GAVE_UP, EventKind.MARKED])
            record = records.get(slug, Record())
            after = worked(record, TODAY - ago * DAY, end=end)
            records[slug] = record if after.recall else after
    goal = Goal(TODAY + dice.randint(0, 50) * DAY, dice.choice([10, 30, 60, 120]))
    return goal, records, targets


@SEEDS
def test_days_fit_and_every_problem_is_accounted_for(seed):
    goal, records, targets = learner(seed)
    known = standings(records, targets)
    schedule = lay_out(goal, known, TODAY)
    for each in schedule.days:
        assert each.minutes <= goal.minutes_per_day or len(each.tasks) == 1
        assert each.day < goal.date or not any(task.new for task in each.tasks)
    started = [task.slug for each in schedule.days for task in each.tasks if task.new]
    assert sorted([*started, *schedule.uncovered]) == sorted(s.slug for s in known if not s.due)
    assert schedule.chances.keys() == targets.keys() - set(schedule.uncovered)
    checks = {task.slug for task in schedule.days[0].tasks if not task.new}
    assert {slug for slug, day in schedule.due.items() if day <= TODAY} == checks
    for slug, day in schedule.due.items():
        assert due_on(records[slug], day).due == day
        assert schedule.chances[slug] >= chance_on(goal.date, records[slug].memory) * (
            not records[slug].forgotten
        )


@SEEDS
def test_doing_the_list_empties_it_and_adds_nothing(seed):
    goal, records, targets = learner(seed)
    tasks = lay_out(goal, standings(records, targets), TODAY).days[0].tasks
    for done, task in enumerate(tasks, 1):
        records[task.slug] = worked(records.get(task.slug, Record()), TODAY)
        today = first_day(goal, standings(records, targets), TODAY)
        assert set(today.tasks) == set(tasks[done:])
        assert today.spent == sum(each.minutes for each in tasks[:done])


@SEEDS
def test_the_minutes_said_to_be_needed_cover_the_plan(seed):
    goal, records, targets = learner(seed)
    known = standings(records, targets)
    minutes = minutes_needed(goal, known, TODAY)
    assert bool(lay_out(Goal(goal.date, minutes or 720), known, TODAY).uncovered) == (not minutes)


def test_a_check_that_would_fall_after_the_date_is_brought_before_it():
    record = Record()
    for ago in 23, 21, 1:
        record = worked(record, TODAY - ago * DAY, minutes=40)
    goal = Goal(TODAY + 35 * DAY, 60)
    due = lay_out(goal, standings({"a": record}, {"a": 30}), TODAY).due["a"]
    assert goal.date - 14 * DAY <= due < goal.date < record.due


def test_a_backlog_is_spread_among_new_problems_and_a_missed_day_replans():
    targets = {str(n): 15 for n in range(60)}
    records = {str(n): worked(Record(), TODAY - 30 * DAY) for n in range(30)}
    goal = Goal(TODAY + 35 * DAY, 60)
    first = lay_out(goal, standings(records, targets), TODAY)
    assert {task.new for task in first.days[0].tasks} == {True, False}
    assert len(set(first.due.values())) > 5 and max(first.due.values()) < goal.date
    later = lay_out(goal, standings(records, targets, TODAY + DAY), TODAY + DAY)
    assert set(later.days[0].tasks) == set(first.days[0].tasks)


def test_short_days_starve_neither_kind():
    targets = {str(n): 30 for n in range(60)}
    records = {str(n): worked(Record(), TODAY - 30 * DAY) for n in range(30)}
    days = lay_out(Goal(TODAY + 9 * DAY, 30), standings(records, targets), TODAY).days
    assert [task.new for each in days for task in each.tasks] == [False, True, True] * 3


@pytest.mark.parametrize(("minutes", "pace"), [(15, 0.5), (45, 1.5), (1, 1 / 3), (600, USUAL_PACE)])
def test_pace_follows_checks_but_not_those_left_open(minutes, pace):
    record = worked(worked(Record(), TODAY - 9 * DAY), TODAY - DAY, minutes)
    assert pace_of([record] * 3, TODAY) == pytest.approx(pace)
    assert pace_of([record] * 3, TODAY - DAY) == USUAL_PACE
