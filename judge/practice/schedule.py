"""A learner's records, with the due dates that their goal gives them."""

from dataclasses import dataclass
from datetime import date, tzinfo
from functools import lru_cache

from judge.catalog.plans import Plan
from judge.practice import history
from judge.practice.preferences import StoredPreferences, load_preferences, plans_in_order
from judge.practice.school import School
from judge.practice.zones import zone_named
from judge.study import Record
from judge.study.effort import Standing, pace_of, standing_of
from judge.study.schedule import Goal, Schedule, due_on, lay_out

# Every page asks, and an open page asks again every few seconds.
_laid_out = lru_cache(maxsize=64)(lay_out)
_UNTOUCHED = Record()


class ZonedRecords(dict[str, Record]):
    """A learner's records by slug, with the zone in which their due dates are days."""

    def __init__(self, records: dict[str, Record], zone: tzinfo) -> None:
        super().__init__(records)
        self.zone = zone


@dataclass(frozen=True)
class Preparation:
    """With no `plan` installed, a goal takes in every problem. Once its date has passed, it has
    no `schedule`.
    """

    goal: Goal
    today: date
    plan: Plan | None
    pace: float
    standings: tuple[Standing, ...]
    schedule: Schedule | None


def read_scheduled(school: School, learner: str) -> tuple[ZonedRecords, Preparation | None]:
    """The records are for showing only. Without a goal they are the stored ones."""
    with school.read() as db:
        stored, chosen = history.load_all(db, learner), load_preferences(db, learner)
    records = ZonedRecords(stored, zone_named(chosen.timezone, school.zone))
    preparation = _prepare(school, chosen, records)
    if preparation and preparation.schedule:
        for slug, day in preparation.schedule.due.items():
            records[slug] = due_on(records[slug], day)
    return records, preparation


def as_scheduled(school: School, learner: str, slug: str, record: Record) -> Record:
    """One stored record, for showing. Call it once the transaction that changed it has ended."""
    with school.read() as db:
        if record.due is None or load_preferences(db, learner).goal is None:
            return record
    day = read_scheduled(school, learner)[0].get(slug, record).due
    return due_on(record, day) if day else record


def _prepare(
    school: School, chosen: StoredPreferences, records: ZonedRecords
) -> Preparation | None:
    if chosen.goal is None:
        return None
    goal = Goal(chosen.goal.date, chosen.goal.minutes_per_day)
    today = school.clock().astimezone(records.zone).date()
    plan = next(iter(plans_in_order(school, chosen.plan)), None)
    pace = pace_of(records.values(), today)
    if goal.date < today:
        return Preparation(goal, today, plan, pace, (), None)
    targets = {problem.slug: problem.target_minutes for problem in school.catalog.problems()}
    planned = dict.fromkeys(plan.problems if plan else targets)
    standings = tuple(
        standing_of(
            slug, records.get(slug, _UNTOUCHED), targets[slug], slug in planned, pace, today
        )
        for slug in planned | dict.fromkeys(sorted(records))
        if slug in targets
    )
    return Preparation(goal, today, plan, pace, standings, _laid_out(goal, standings, today))
