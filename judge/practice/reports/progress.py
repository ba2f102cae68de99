"""How study is going across every problem. Days are those of the learner's calendar."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from statistics import fmean

from judge.practice.preferences import read_zone
from judge.practice.reports.problems import list_problems
from judge.practice.school import School
from judge.practice.views import ProblemRow
from judge.store import tallies

CALENDAR_DAYS = 365
FORECAST_DAYS = 30
MISTAKES_SHOWN = 5


@dataclass(frozen=True)
class ActiveDay:
    day: date
    attempts: int
    accepted: int


@dataclass(frozen=True)
class Streak:
    """Days in a row with an attempt. `current` lasts until a whole day has passed without one."""

    current: int
    longest: int
    includes_today: bool


@dataclass(frozen=True)
class TopicMastery:
    """`mastery` is the mean number of bars over all of the topic's problems, solved or not."""

    topic: str
    problems: int
    solved: int
    mastery: float


@dataclass(frozen=True)
class ReviewDay:
    """The slugs that fall due on a day. Today's include those that are overdue."""

    day: date
    problems: tuple[str, ...]


@dataclass(frozen=True)
class RepeatedMistake:
    problem: str
    diagnosis: str
    times: int
    latest: datetime


@dataclass(frozen=True)
class ProgressReport:
    """`attempts` and `accepted` count each of the last 365 days, ending with today. Hidden topics
    and diagnoses are left out of `topics` and `mistakes`.
    """

    today: date
    timezone: str
    problems: tuple[ProblemRow, ...]
    attempts: tuple[int, ...]
    accepted: tuple[int, ...]
    streak: Streak
    topics: tuple[TopicMastery, ...]
    reviews: tuple[ReviewDay, ...]
    mistakes: tuple[RepeatedMistake, ...]

    @cached_property
    def activity(self) -> tuple[ActiveDay, ...]:
        days = zip(_calendar(self.today), self.attempts, self.accepted, strict=True)
        return tuple(ActiveDay(day, made, accepted) for day, made, accepted in days if made)


def report(school: School, learner: str) -> ProgressReport:
    zone = read_zone(school, learner)
    today = school.clock().astimezone(zone).date()
    problems = list_problems(school, learner)
    diagnosed = [row.slug for row in problems if row.study.visible.shows("diagnoses")]
    with school.read() as db:
        days = tallies.days(db, learner)
        mistakes = tallies.commonest_mistakes(db, learner, diagnosed, MISTAKES_SHOWN)
    attempts, accepted = zip(*(days.get(day, (0, 0)) for day in _calendar(today)), strict=True)
    return ProgressReport(
        today=today,
        timezone=str(zone),
        problems=problems,
        attempts=attempts,
        accepted=accepted,
        streak=_streak(days, today),
        topics=_topics(problems),
        reviews=_reviews(problems, today, zone),
        mistakes=tuple(RepeatedMistake(**vars(row)) for row in mistakes),
    )


def _calendar(today: date) -> list[date]:
    return [today - timedelta(days=ago) for ago in reversed(range(CALENDAR_DAYS))]


def _streak(days: Iterable[date], today: date) -> Streak:
    run = longest = last = 0
    # A day can lie ahead after a flight west, or once a wrong clock is put right.
    for day in (each.toordinal() for each in days if each <= today):
        run = run + 1 if day == last + 1 else 1
        longest, last = max(longest, run), day
    idle = today.toordinal() - last
    return Streak(run if idle <= 1 else 0, longest, includes_today=idle == 0)


def _topics(problems: Sequence[ProblemRow]) -> tuple[TopicMastery, ...]:
    studies = defaultdict(list)
    for row in problems:
        for topic in row.topics:
            studies[topic].append(row.study)
    topics = (
        TopicMastery(name, len(of), sum(s.solved for s in of), fmean(s.mastery for s in of))
        for name, of in studies.items()
    )
    return tuple(sorted(topics, key=lambda each: (-each.mastery, each.topic.casefold())))


def _reviews(problems: Sequence[ProblemRow], today: date, zone: tzinfo) -> tuple[ReviewDay, ...]:
    due = defaultdict(list)
    for row in problems:
        if row.study.due:
            due[max(today, row.study.due.astimezone(zone).date())].append(row.slug)
    days = (today + timedelta(days=ahead) for ahead in range(FORECAST_DAYS))
    return tuple(ReviewDay(day, tuple(due[day])) for day in days)
