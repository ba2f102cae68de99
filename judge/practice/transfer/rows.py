"""A record file that has been checked, held in little more memory than the file takes."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, TypeVar

from pydantic import BaseModel

from judge.grading.results import Verdict
from judge.practice.preferences import StoredPreferences
from judge.practice.transfer import document
from judge.practice.transfer.pacing import Pace
from judge.study import EventKind

Row = TypeVar("Row", bound=BaseModel)


class Rows(Generic[Row]):
    """Kept as JSON and built again at each use, since built rows take up to 30 times the room."""

    def __init__(self, model: type[Row], pace: Pace) -> None:
        self.model, self._pace = model, pace
        self._texts: list[bytes] = []

    def add(self, text: str) -> None:
        self._texts.append(text.encode())

    def size(self, index: int) -> int:
        return len(self._texts[index])

    def __len__(self) -> int:
        return len(self._texts)

    def __getitem__(self, index: int) -> Row:
        self._pace.breathe()
        return self.model.model_validate(json.loads(self._texts[index].decode()))

    def __iter__(self) -> Iterator[Row]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and list(self) == list(other)


@dataclass(frozen=True)
class CheckedRecord:
    """The parts are those of `RecordFile`."""

    exported: datetime
    preferences: StoredPreferences | None
    submissions: Rows[document.KeptSubmission]
    events: Rows[document.KeptEvent]
    notes: Rows[document.KeptNote]
    drafts: Rows[document.KeptDraft]
    cases: Rows[document.KeptCases]
    snapshots: Rows[document.KeptSnapshot]
    interviews: Rows[document.KeptInterview]
    tracked: Rows[document.KeptTracked]
    # Each submission's place in `submissions`, by its id.
    submitted: dict[str, int]
    pace: Pace = field(compare=False)


def attempt_kind(submission: document.KeptSubmission) -> EventKind | None:
    """The event that a submission makes, if it counts as an attempt."""
    if submission.result is None or submission.result.verdict is Verdict.JUDGE_ERROR:
        return None
    return EventKind.ACCEPTED if submission.result.verdict is Verdict.ACCEPTED else EventKind.FAILED
