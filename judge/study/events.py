"""What a learner did on one problem."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

# How a record keeps a time. Pydantic's own form has no room for seconds in a UTC offset.
StoredTime = Annotated[
    datetime, PlainValidator(datetime.fromisoformat), PlainSerializer(datetime.isoformat, str)
]


class EventKind(StrEnum):
    ACCEPTED = "accepted"
    FAILED = "failed"
    HINT = "hint"
    EDITORIAL_READ = "editorial_read"
    MARKED = "marked"
    UNMARKED = "unmarked"
    RECALL_STARTED = "recall_started"
    GAVE_UP = "gave_up"
    INTERVIEW_STARTED = "interview_started"
    INTERVIEW_ENDED = "interview_ended"
    # Attempts made elsewhere, as an imported note or spreadsheet tells of them.
    REPORTED = "reported"
    # A review of a problem that is not installed, which the learner rated.
    SELF_RATED = "self_rated"


@dataclass(frozen=True)
class Event:
    """An event holds all that the rules need, so that neither an edit to the problem nor a move
    to another time zone rewrites the past. `at` has the learner's UTC offset at that moment.
    """

    id: str
    at: datetime
    kind: EventKind
    hint: int = 0
    last_hint: bool = False
    target_minutes: int = 0
    # The id of the mock interview that starts or ends, and whether it got to this problem.
    interview: str = ""
    reached: bool = False
    # It came with the learner's history, and was not earned here.
    imported: bool = False
    # It came in a record file, whose word cannot be checked. No file holds or sets this.
    from_file: bool = False
    # What is REPORTED: how many attempts, and the latest one's time in ISO 8601.
    attempts: int = 0
    attempted: str | None = None
    # How a SELF_RATED review went: the value of a `Rating`.
    rating: str | None = None
