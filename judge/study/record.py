"""Where a learner stands on one problem."""

from dataclasses import dataclass
from datetime import date

from judge.study.events import StoredTime
from judge.study.memory import Memory, Rating


@dataclass(frozen=True)
class Round:
    """The first go at a problem, or a recall check. `id` is that of the event that began it, and
    `solution_before` that of the last accepted submission before a recall check.
    """

    id: str
    started: StoredTime
    recall: bool = False
    target_minutes: int = 0
    failures: int = 0
    hints: int = 0
    every_hint: bool = False
    editorial_read_on: date | None = None
    solution_before: str | None = None


@dataclass(frozen=True)
class Review:
    """How a round ended. It is not `counted` if another had already counted that day.
    `solution` is the id of the accepted submission that ended it.
    """

    rating: Rating
    reason: str
    counted: bool
    round: Round | None = None
    solution: str | None = None
    mastery_before: int = 0
    mastery_after: int = 0


@dataclass(frozen=True)
class Posed:
    """A problem's part in an open mock interview, which goes on after an accept has ended its
    round. `id` is that of the event that began it. `round_before` goes on if it is never reached.
    """

    id: str
    started: StoredTime
    interview: str
    round_before: Round | None = None
    hints: int = 0
    worked_on: bool = False


@dataclass(frozen=True)
class Record:
    attempts: int = 0
    latest_attempt: StoredTime | None = None
    accepted: bool = False
    solution: str | None = None
    marked: bool = False
    marked_due: date | None = None
    hints: int = 0
    every_hint: bool = False
    editorial_read: bool = False
    round: Round | None = None
    review: Review | None = None
    memory: Memory | None = None
    posed: Posed | None = None
    # An interview has reached it, and is over.
    debriefed: bool = False
    # Solved by an imported solution, and no recall check has been passed since.
    imported: bool = False

    @property
    def solved(self) -> bool:
        return self.accepted or self.marked

    @property
    def self_reported(self) -> bool:
        return self.marked and not self.accepted

    @property
    def recall(self) -> Round | None:
        """The recall check in progress."""
        return self.round if self.round and self.round.recall and not self.posed else None

    @property
    def session(self) -> Posed | Round | None:
        """The interview or recall check in progress. It has its own drafts, under its id."""
        return self.posed or self.recall

    @property
    def forgotten(self) -> bool:
        """The last round ended unsolved, and nothing has been accepted since."""
        ended = self.review.round if self.review and not self.review.solution else None
        return ended is not None and ended.solution_before == self.solution

    def counted_on(self, day: date) -> bool:
        """Whether a round has counted on `day` already, so that no other can."""
        return self.memory is not None and day <= self.memory.reviewed.date()

    @property
    def due(self) -> date | None:
        """The day of the next recall check, on the learner's calendar."""
        return self.marked_due or (self.memory.due if self.memory else None)
