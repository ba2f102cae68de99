"""What a learner did on one problem."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Kind(StrEnum):
    ACCEPTED = "accepted"
    FAILED = "failed"
    HINT = "hint"
    EDITORIAL_READ = "editorial_read"
    MARKED = "marked"
    UNMARKED = "unmarked"
    RECALL_STARTED = "recall_started"
    GAVE_UP = "gave_up"


@dataclass(frozen=True)
class Event:
    """An event holds all that the rules need, so that neither an edit to the problem nor a move
    to another time zone rewrites the past. `at` has the learner's UTC offset at that moment.
    """

    id: str
    at: datetime
    kind: Kind
    hint: int = 0
    last_hint: bool = False
    target_minutes: int = 0
