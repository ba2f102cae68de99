"""What a learner is shown. Field names are the public JSON's; times are aware and in UTC."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from judge.grading.results import Failure, Verdict
from judge.study import Visible
from judge.values import Args, Value

ProblemStatus = Literal["new", "attempted", "solved", "self_reported"]
EditorialStatus = Literal["locked", "unlocked", "read"]
SubmissionStatus = Literal["queued", "running", "done"]


@dataclass(frozen=True)
class Study:
    """`solved` means an accepted submission, or Mark solved, which also sets `self_reported`."""

    attempts: int
    mastery: int
    solved: bool
    latest_attempt: datetime | None
    due: datetime | None
    recall_open: bool
    self_reported: bool
    why: str
    editorial: EditorialStatus
    round_started: datetime | None
    recall_chance: float | None
    visible: Visible
    # When the recall check or mock interview in progress began, and that interview's id.
    session_started: datetime | None = None
    interview: str | None = None


@dataclass(frozen=True)
class ProblemRow:
    """`pattern` is None, and `topics` are empty, while topics are hidden."""

    slug: str
    title: str
    difficulty: str
    topics: tuple[str, ...]
    status: ProblemStatus
    study: Study
    pattern: str | None
    leetcode: int | None


@dataclass(frozen=True)
class Hints:
    total: int
    revealed: tuple[str, ...]
    revealed_html: tuple[str, ...]


@dataclass(frozen=True)
class ParameterView:
    name: str
    type: str


@dataclass(frozen=True)
class ExampleView:
    args: Args
    expected: Value


@dataclass(frozen=True)
class LanguageView:
    name: str
    label: str
    ready: bool
    detail: str


@dataclass(frozen=True)
class NextProblem:
    slug: str
    title: str


@dataclass(frozen=True)
class Place:
    """A problem's day in a study plan. `plan_title` and `day_name` are None while hidden."""

    plan: str
    plan_title: str | None
    day: int
    day_name: str | None
    next: NextProblem | None


@dataclass(frozen=True)
class ProblemView(ProblemRow):
    """`lesson` is the slug of its pattern, once it is solved, if that has a lesson."""

    statement_html: str
    starter: dict[str, str]
    hints: Hints
    parameters: tuple[ParameterView, ...]
    examples: tuple[ExampleView, ...]
    target_minutes: int
    languages: tuple[LanguageView, ...]
    place: Place | None
    lesson: str | None


@dataclass(frozen=True)
class Hint:
    number: int
    text: str
    html: str


@dataclass(frozen=True)
class Submission:
    """`verdict` is None until it is done; meanwhile `passed` and `total` show progress."""

    id: str
    problem: str
    language: str
    source: str
    created: datetime
    status: SubmissionStatus
    verdict: Verdict | None = None
    passed: int = 0
    total: int = 0
    cpu_ms: float = 0
    peak_kb: int = 0
    notes: tuple[str, ...] = ()
    failure: Failure | None = None
    cancelled: bool = False
    # The case under way is taking far longer than any approach would.
    slow: bool = False


@dataclass(frozen=True)
class SubmissionPage:
    """Newest first. `next` is the `before` that gives the following page."""

    submissions: tuple[Submission, ...]
    next: str | None


@dataclass(frozen=True)
class Draft:
    """With nothing saved yet, `source` is None and `revision` is 0."""

    source: str | None
    revision: int

    @property
    def content(self) -> str | None:
        return self.source


@dataclass(frozen=True)
class SavedCases:
    """With nothing saved yet, `revision` is 0."""

    cases: tuple[str, ...]
    revision: int

    @property
    def content(self) -> tuple[str, ...]:
        return self.cases


@dataclass(frozen=True)
class TypedCode:
    language: str
    source: str


@dataclass(frozen=True)
class Kept:
    """Code is not `kept` if it is blank, the starter, the editorial's or a submission's."""

    kept: bool


@dataclass(frozen=True)
class Overview:
    """`due` holds the slugs whose recall check is due, longest overdue first."""

    problems: tuple[ProblemRow, ...]
    due: tuple[str, ...]
