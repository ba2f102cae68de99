"""The parts of the API's answers that the terminal reads."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from pydantic import StringConstraints

# These go into paths and file names, and come from a server.
Slug = Annotated[str, StringConstraints(pattern="^[a-z0-9][a-z0-9-]*$")]
Id = Annotated[str, StringConstraints(pattern="^[A-Za-z0-9_-]+$")]


@dataclass(frozen=True)
class Visible:
    session: str | None = None


@dataclass(frozen=True)
class Study:
    mastery: int
    due: datetime | None
    recall_open: bool
    why: str
    visible: Visible = Visible()


@dataclass(frozen=True)
class Row:
    slug: Slug
    title: str
    difficulty: str | None
    status: str
    leetcode: int | None
    study: Study


@dataclass(frozen=True)
class Listing:
    problems: tuple[Row, ...]


@dataclass(frozen=True)
class Hints:
    total: int
    revealed: tuple[str, ...]


@dataclass(frozen=True)
class Parameter:
    name: str


@dataclass(frozen=True)
class Details(Row):
    hints: Hints
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Hint:
    text: str


@dataclass(frozen=True)
class File:
    source: str


@dataclass(frozen=True)
class Submission:
    id: Id
    status: str
    notes: tuple[str, ...]
    slow: bool = False


@dataclass(frozen=True)
class Task:
    problem: Row
    new: bool
    minutes: int


@dataclass(frozen=True)
class Goal:
    date: date
    minutes_per_day: int
    days_left: int
    passed: bool
    minutes_spent: int
    tasks: tuple[Task, ...]
    uncovered: int


@dataclass(frozen=True)
class Assignment:
    title: str | None
    problems: tuple[Slug, ...]
    due: date
    passed: bool


@dataclass(frozen=True)
class ToSolve:
    slug: Slug


@dataclass(frozen=True)
class Assigned:
    assignment: Assignment
    left: tuple[ToSolve, ...]


@dataclass(frozen=True)
class Today:
    in_progress: tuple[Row, ...]
    due: tuple[Row, ...]
    next_new: Row | None
    upcoming: tuple[Row, ...]
    counted_today: tuple[str, ...]
    goal: Goal | None = None
    assignments: tuple[Assigned, ...] = ()
