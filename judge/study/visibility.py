"""The one rule for what a learner may see of a problem. Every page, call and export asks it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from judge.study.record import Record

_Teaching = Literal["topics", "plan_names", "hints", "editorial", "lesson", "diagnoses", "compare"]
Part = Literal[_Teaching, "notes", "earlier_work", "summary", "export", "replay", "stress"]

_UNSOLVED: dict[Part, str] = {"lesson": "A problem links to its lesson once it is solved."}
_UNEARNED: dict[Part, str] = _UNSOLVED | {
    "editorial": "The editorial is locked. It unlocks when a submission is accepted, "
    "when every hint is open, or when you mark the problem solved."
}
# Each of these would give away, at no cost, what the check asks the learner to remember.
_IN_RECALL: dict[Part, str] = {
    "topics": "Topics are hidden during a recall check.",
    "plan_names": "The names of a plan and its day are hidden during a recall check.",
    "editorial": "A recall check is in progress. Finish it or give it up to see the editorial.",
    "lesson": "A problem's lesson is hidden during a recall check.",
    "diagnoses": "Diagnoses are hidden during a recall check.",
    "compare": "A comparison names the editorial's approaches, so it is hidden during a recall "
    "check. Finish the check or give it up.",
    "notes": "A recall check is in progress. Finish it or give it up to see your notes.",
    "earlier_work": "Earlier code is hidden during a recall check. Finish it or give it up.",
    "summary": "A recall check is in progress. Finish it or give it up first.",
    "export": "A recall check is in progress, and the record holds the code and notes that it "
    "hides. Finish it or give it up first, or run `knightschool export FILE`.",
}

_IN_INTERVIEW: dict[Part, str] = {
    "topics": "Topics are hidden during a mock interview.",
    "plan_names": "The names of a plan and its day are hidden during a mock interview.",
    "editorial": "The editorial is hidden until the mock interview ends.",
    "lesson": "Lessons are hidden until the mock interview ends.",
    "diagnoses": "Likely causes are kept for the mock interview's debrief.",
    "compare": "Compare is off during a mock interview. The debrief measures your solution.",
    "notes": "Your notes are hidden until the mock interview ends.",
    "earlier_work": "Earlier code is hidden until the mock interview ends.",
    "summary": "A mock interview is in progress. End it first.",
    "export": "A mock interview is in progress, and the record holds the code and notes that it "
    "hides. End it first, or run `knightschool export FILE`.",
    "replay": "Replay is off during a mock interview. Trace the code by hand, or use Run.",
    "stress": "The stress test is off during a mock interview. Run cases of your own.",
}


@dataclass(frozen=True)
class Visible:
    """`hints` counts those on show, and `locked` gives the reason for each part that is not.
    An open `session`, such as "recall check", hides the work before `since`, a time and an id.
    """

    hints: int
    locked: dict[Part, str]
    session: str | None = None
    since: tuple[datetime, str] | None = None

    def shows(self, part: Part) -> bool:
        return part not in self.locked


def visible(record: Record) -> Visible:
    if posed := record.posed:
        return Visible(posed.hints, _IN_INTERVIEW, "mock interview", (posed.started, posed.id))
    if check := record.recall:
        return Visible(check.hints, _IN_RECALL, "recall check", (check.started, check.id))
    if record.solved:
        return Visible(record.hints, {})
    return Visible(record.hints, _UNSOLVED if record.every_hint or record.debriefed else _UNEARNED)


def lessons_locked(records: Iterable[Record]) -> str | None:
    """Why no lesson may be read. To hide only those of an interview's patterns would name them."""
    return _IN_INTERVIEW["lesson"] if any(record.posed for record in records) else None
