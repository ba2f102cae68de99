"""A year of study in New York, through the real judge and database, with an injected clock."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from judge.practice import history, tallies
from judge.practice.judging import submissions
from judge.practice.learning import rounds
from judge.practice.reports import problems, progress
from judge.practice.school import School
from judge.settings import Settings
from judge.study import replay
from tests.support.knight import RIGHT, SLUG

ZONE = ZoneInfo("America/New_York")
DAY = timedelta(days=1)


class Learner:
    def __init__(self, school, clock):
        self.school, self.clock = school, clock
        self.at = school, school.local_learner, SLUG

    def wake(self, day, hour, minute=0, fold=0):
        self.clock.now = datetime.combine(day, time(hour, minute, fold=fold), ZONE).astimezone(UTC)

    def solve(self):
        assert submissions.submit(*self.at, "python", RIGHT, wait=60).verdict == "accepted"

    def recall(self):
        rounds.start_recall(*self.at)
        self.solve()

    def study(self):
        return problems.get_problem(*self.at).study

    def memory(self):
        with self.school.read() as db:
            return history.load(db, *self.at[1:]).memory

    def report(self):
        return progress.report(*self.at[:2])

    def is_due(self):
        return SLUG in problems.overview(*self.at[:2]).due


@pytest.fixture
def learner(tmp_path, clock, catalog, monkeypatch):
    monkeypatch.setattr("judge.practice.school.Catalog", lambda folders: catalog)
    with School.open(Settings(tmp_path, timezone=ZONE.key), clock) as school:
        yield Learner(school, clock)


def test_a_year_of_reviewing_when_due(learner):
    """Mastery climbs to 5, falls at the one lapse, and climbs again."""
    first = date(2026, 1, 1)
    learner.wake(first, 20)
    learner.solve()
    bars, practised, lapse = [learner.study().mastery], [first], None
    for day in (first + DAY * n for n in range(1, 365)):
        learner.wake(day - DAY, 23, 59)
        assert not learner.is_due()
        learner.wake(day, 0)
        due = learner.is_due()
        assert (SLUG in learner.report().reviews[0].problems) == due
        learner.wake(day, 20)
        if due:
            chance = 0 if lapse == len(bars) - 1 else 0.9
            assert learner.study().recall_chance == pytest.approx(chance, abs=0.03)
            rounds.start_recall(*learner.at)
            learner.clock.advance(hours=2)  # Past the target time: Good, not Easy.
            learner.solve()
            practised.append(day)
        elif day == date(2026, 10, 1):
            rounds.start_recall(*learner.at)
            rounds.give_up_recall(*learner.at)
            lapse = len(bars)
        else:
            continue
        bars.append(learner.study().mastery)

    assert bars[:lapse] == [1, 2, 3, 4, 5]
    assert bars[lapse] < 3
    assert bars[lapse:] == sorted(bars[lapse:]) and bars[-1] > bars[lapse]
    found = learner.report()
    assert [each.day for each in found.activity] == practised
    with learner.school.write() as db:
        assert replay(history.events(db, "local", SLUG)) == history.load(db, "local", SLUG)
        tallies.rebuild(db, "local")
    assert learner.report() == found


def test_a_day_of_recalls_farms_nothing_even_when_it_has_25_hours(learner):
    day = date(2026, 11, 1)
    learner.wake(day, 0)
    learner.solve()
    memory = learner.memory()
    for moment in (1, 30, 0), (1, 10, 1), (12, 0), (20, 0), (23, 59):
        learner.wake(day, *moment)
        learner.recall()
        assert (learner.memory(), learner.study().mastery) == (memory, 1)
    found = learner.report()
    assert [(each.day, each.attempts) for each in found.activity] == [(day, 6)]
    assert found.streak.current == 1


def test_two_minutes_across_midnight_are_two_days_of_a_streak_and_no_bar(learner):
    day = date(2026, 6, 1)
    learner.wake(day, 23, 59)
    learner.solve()
    learner.wake(day + DAY, 0, 1)
    learner.recall()
    assert learner.memory().reviewed.date() == day + DAY
    assert (learner.study().mastery, learner.report().streak.current) == (1, 2)


@pytest.mark.parametrize("change", [date(2026, 3, 8), date(2026, 11, 1)], ids=["spring", "autumn"])
def test_the_clocks_changing_moves_no_day(learner, change):
    learner.wake(change - DAY, 23, 30)
    learner.solve()
    assert learner.study().due == datetime.combine(change + DAY, time(), ZONE).astimezone(UTC)
    learner.wake(change, 23, 30)
    assert not learner.is_due()
    learner.solve()
    learner.wake(change + DAY, 0, 30)
    assert learner.is_due()
    learner.recall()
    found = learner.report()
    assert [each.day for each in found.activity] == [change - DAY, change, change + DAY]
    assert found.streak.current == 3
