"""The progress page."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta

from flask import render_template

from judge.practice.reports.progress import CALENDAR_DAYS, ProgressReport, report
from judge.practice.tracking.tracked import list_tracked
from judge.web.context import learner, school

# The attempts in a day that earn each shade of the calendar.
SHADES = (1, 3, 6, 10)


@dataclass(frozen=True)
class Square:
    day: date
    week: int
    shade: int
    label: str


def show() -> str:
    progress = report(school(), learner())
    return render_template(
        "progress.html",
        progress=progress,
        squares=_squares(progress),
        shades=SHADES,
        titles={row.slug: row.title for row in progress.problems},
        followed=list_tracked(school(), learner()).problems,
    )


def _squares(progress: ProgressReport) -> list[Square]:
    """The calendar has a column for each week, from Monday down."""
    active = {each.day: each for each in progress.activity}
    first = progress.today - timedelta(days=CALENDAR_DAYS - 1)
    squares = []
    for index in range(CALENDAR_DAYS):
        day = first + timedelta(days=index)
        attempts, said = 0, "no attempts"
        if found := active.get(day):
            attempts = found.attempts
            said = f"{attempts:,} attempt{'s' if attempts > 1 else ''}, {found.accepted:,} accepted"
        label = f"{day:%a} {day.day} {day:%b %Y}: {said}"
        week = (index + first.weekday()) // 7
        squares.append(Square(day, week, bisect_right(SHADES, attempts), label))
    return squares
