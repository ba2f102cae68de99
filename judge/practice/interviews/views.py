"""An interview as the learner is shown it. Field names are the public JSON's."""

from dataclasses import dataclass
from datetime import datetime

from judge.catalog.prose import FollowUp
from judge.grading.results import Verdict
from judge.practice.interview_log.work import Stretch
from judge.practice.reports.timeline import RoundRating


@dataclass(frozen=True)
class StatedCost:
    time: str
    space: str


@dataclass(frozen=True)
class InterviewProblem:
    """`needs_cost` is set while the latest accepted submission has no stated cost."""

    slug: str
    title: str
    difficulty: str | None
    solved: bool
    attempts: int
    hints: int
    stated: StatedCost | None
    needs_cost: bool


@dataclass(frozen=True)
class InterviewAttempt:
    """`second` counts from the interview's start. `verdict` is None while it is being judged."""

    submission: str
    second: float
    verdict: Verdict | None
    message: str | None
    cause: str | None


@dataclass(frozen=True)
class ApproachCost:
    title: str
    time: str
    space: str


@dataclass(frozen=True)
class MeasuredGrowth:
    """`times` are the costs of the approaches that it grows like, the nearest first."""

    summary: str
    times: tuple[str, ...]


@dataclass(frozen=True)
class ProblemDebrief:
    """`hints` holds the second at which each was opened. While a later recall check or interview
    hides this problem, `hidden` says so, and what it hides is left out.
    """

    slug: str
    reached: bool
    seconds: float
    target_minutes: int | None
    hints: tuple[float, ...]
    round: RoundRating | None
    hidden: str | None
    pattern: str | None
    attempts: tuple[InterviewAttempt, ...]
    measurable: bool
    measured: MeasuredGrowth | None
    approaches: tuple[ApproachCost, ...]
    follow_ups: tuple[FollowUp, ...]


@dataclass(frozen=True)
class Advice:
    """`problem` is the slug of a problem to open, or `lesson` that of a pattern to read about."""

    title: str
    why: str
    problem: str | None = None
    lesson: str | None = None


@dataclass(frozen=True)
class Debrief:
    """It is still `judging` while a submission that was sent in time awaits its verdict."""

    seconds: float
    judging: bool
    stretches: tuple[Stretch, ...]
    problems: tuple[ProblemDebrief, ...]
    practise_next: tuple[Advice, ...]


@dataclass(frozen=True)
class Interview:
    """`problems` are slugs, and `progress` says how each stands. `ended` is None until it is over.
    `seconds_left` is by the server's clock.
    """

    id: str
    problems: tuple[str, ...]
    minutes: int
    started: datetime
    ends: datetime
    ended: datetime | None
    seconds_left: float
    progress: tuple[InterviewProblem, ...]
    debrief: Debrief | None = None


@dataclass(frozen=True)
class InterviewList:
    """Newest first, without their debriefs."""

    interviews: tuple[Interview, ...]
