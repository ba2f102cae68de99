"""What a learner has chosen. A new choice is a new field: it is stored and exported as it is."""

import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from judge.catalog.loading import SLUG
from judge.catalog.plans import Plan, plans_of
from judge.practice.school import School
from judge.practice.zones import checked_zone, zone_of
from judge.refusals import InvalidInput
from judge.store import Connection, preferences
from judge.study.schedule import MAX_MINUTES, MIN_MINUTES


class Preferences(BaseModel):
    """`plan` is the study plan to follow first, or null for the default. With `show_topics`, the
    pages show the topics of unsolved problems too. `timezone` is where your day ends, or null for
    the server's.
    """

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    plan: str | None = Field(None, pattern=f"^{SLUG.pattern}$", max_length=255)
    show_topics: bool = False
    timezone: Annotated[str, AfterValidator(checked_zone)] | None = None


def _day(value: object) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(value if isinstance(value, str) else "")
    except ValueError:
        raise ValueError("it must be a date such as 2027-03-02") from None
    # Far enough from the calendar's end to add an interval to.
    if day.year >= 2200:
        raise ValueError("the year must be before 2200")
    return day


class KeptGoal(BaseModel):
    """Its date may have passed since it was set."""

    model_config = Preferences.model_config

    date: Annotated[datetime.date, BeforeValidator(_day)]
    minutes_per_day: int = Field(ge=MIN_MINUTES, le=MAX_MINUTES)


class StoredPreferences(Preferences):
    """With the choices that have calls and checks of their own."""

    goal: KeptGoal | None = None


def load_preferences(db: Connection, learner: str) -> StoredPreferences:
    values = preferences.get(db, learner)
    if "goal" in values:
        values["goal"] = KeptGoal.model_validate(values["goal"])
    return StoredPreferences.model_construct(**values)


def plans_in_order(school: School, chosen: str | None) -> list[Plan]:
    return sorted(plans_of(school.catalog).plans, key=lambda plan: plan.slug != chosen)


def require_plan(school: School, slug: str) -> None:
    installed = [plan.slug for plan in plans_of(school.catalog).plans]
    if slug not in installed:
        known = ", ".join(installed) or "none"
        raise InvalidInput(f"There is no study plan called {slug[:80]!r}. Installed: {known}.")


def read_preferences(school: School, learner: str) -> Preferences:
    with school.read() as db:
        return Preferences.model_construct(**preferences.get(db, learner))


def read_zone(school: School, learner: str) -> datetime.tzinfo:
    with school.read() as db:
        return zone_of(db, learner, school.zone)


def read_today(school: School, learner: str) -> datetime.date:
    return school.clock().astimezone(read_zone(school, learner)).date()


def change_preferences(school: School, learner: str, changes: Preferences) -> Preferences:
    """Only the fields that were given are changed."""
    if changes.plan:
        require_plan(school, changes.plan)
    with school.write(learner) as db:
        preferences.save(db, learner, changes.model_dump(mode="json", exclude_unset=True))
    return read_preferences(school, learner)
