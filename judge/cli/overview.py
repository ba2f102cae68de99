"""`knightschool list` and `knightschool today`"""

from collections.abc import Sequence
from urllib.parse import urlencode

import click

from judge.cli.answers import Assigned, Goal, Listing, Row, Today, ToSolve
from judge.cli.client import connect, data_option, server_option
from judge.cli.context import problems_option
from judge.cli.terminal import one_line, say

_STATUSES = {"new": "", "self_reported": "marked solved"}
_ASSIGNED_SHOWN = 5


@click.command("list")
@click.argument("words", nargs=-1)
@data_option
@server_option
@problems_option
def list_command(
    words: tuple[str, ...], data: str | None, server: str | None, problems: tuple[str, ...]
) -> None:
    """List the problems, or those that a search for WORDS finds."""
    with connect(data, server, problems) as client:
        query = urlencode({"q": " ".join(words)}, errors="replace")
        rows = client.ask(Listing, "GET", f"/problems?{query}").problems
    if not rows:
        say("No problem matches.")
        return
    heads = ("No.", "Problem", "Difficulty", "Status", "Mastery", "Recall check")
    _table([heads, *map(_cells, rows)])


@click.command("today")
@data_option
@server_option
@problems_option
def today_command(data: str | None, server: str | None, problems: tuple[str, ...]) -> None:
    """Say what to practise today."""
    with connect(data, server, problems) as client:
        today = client.ask(Today, "GET", "/today")
        rows = client.ask(Listing, "GET", "/problems").problems
    posed = [row for row in rows if row.study.visible.session == "mock interview"]
    _section("Mock interview in progress", [(row.slug, _start(row)) for row in posed])
    _section("Recall checks in progress", [(row.slug, _recall(row)) for row in today.in_progress])
    for assigned in today.assignments:
        _print_assigned(assigned)
    if today.goal and not today.goal.passed:
        _print_goal(today.goal)
        return
    if today.goal:
        say(f"The date of your goal, {today.goal.date}, has passed.\n")
    _section("Due for a recall check", [(row.slug, _when_due(row, today)) for row in today.due])
    if not today.due and not today.in_progress:
        say("No recall check is due.\n")
    if new := today.next_new:
        _section("Next new problem", [(new.slug, _start(new))])
    _section("Coming up", [(row.slug, _due(row)) for row in today.upcoming])


def _print_assigned(assigned: Assigned) -> None:
    assignment, left = assigned.assignment, assigned.left
    total, when = len(assignment.problems), "late, was due" if assignment.passed else "due"
    title = one_line(assignment.title or "Assignment")
    say(f"Assigned: {title} ({when} {assignment.due}, {total - len(left)} of {total} done)")
    _table([(each.slug, _start(each)) for each in left[:_ASSIGNED_SHOWN]], "  ")
    if more := len(left[_ASSIGNED_SHOWN:]):
        say(f"  and {more} more")
    say()


def _print_goal(goal: Goal) -> None:
    days = f"{goal.days_left} day{'s' * (goal.days_left != 1)}"
    say(f"Your goal is {goal.date}, with {days} left.")
    say(f"You have spent {goal.minutes_spent} of today's {goal.minutes_per_day} minutes.\n")
    tasks = [
        (task.problem.slug, f"{task.minutes} min", (_start if task.new else _recall)(task.problem))
        for task in goal.tasks
    ]
    _section("Today's list", tasks)
    if not tasks:
        say("Nothing is left on today's list.")
    if goal.uncovered:
        say(f"The plan does not fit: {goal.uncovered} of its problems will not be reached in time.")


def _start(row: Row | ToSolve) -> str:
    return f"knightschool start {row.slug}"


def _recall(row: Row) -> str:
    return f"knightschool start --recall {row.slug}"


def _when_due(row: Row, today: Today) -> str:
    return "a check cannot count again today" if row.slug in today.counted_today else _recall(row)


def _cells(row: Row) -> tuple[str, ...]:
    status = _STATUSES.get(row.status, row.status)
    mastery = str(row.study.mastery or "")
    return str(row.leetcode or ""), row.slug, row.difficulty or "", status, mastery, _due(row)


def _due(row: Row) -> str:
    if row.study.recall_open:
        return "in progress"
    return f"{row.study.due.astimezone():%Y-%m-%d}" if row.study.due else ""


def _section(title: str, rows: Sequence[Sequence[str]]) -> None:
    if rows:
        say(title)
        _table(rows, "  ")
        say()


def _table(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())
