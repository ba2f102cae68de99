"""Where a learner stands on one problem."""

from dataclasses import dataclass
from datetime import date, datetime

from judge.study.memory import Memory, Rating


@dataclass(frozen=True)
class Round:
    """The first go at a problem, or a recall check. `id` is that of the event that began it, and
    `solution_before` that of the last accepted submission before a recall check.
    """

    id: str
    started: datetime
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
class Record:
    attempts: int = 0
    latest_attempt: datetime | None = None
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

    @property
    def solved(self) -> bool:
        return self.accepted or self.marked

    @property
    def self_reported(self) -> bool:
        return self.marked and not self.accepted

    @property
    def recall(self) -> Round | None:
        """The recall check in progress."""
        return self.round if self.round and self.round.recall else None

    @property
    def can_recall(self) -> bool:
        return self.solved or self.memory is not None

    @property
    def visible_hints(self) -> int:
        return self.recall.hints if self.recall else self.hints

    @property
    def editorial_unlocked(self) -> bool:
        return not self.recall and (self.solved or self.every_hint)

    @property
    def due(self) -> date | None:
        """The day of the next recall check, on the learner's calendar."""
        return self.marked_due or (self.memory.due if self.memory else None)
