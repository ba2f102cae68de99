"""The study rules, as pure functions: a learner's record of a problem is a fold over events."""

from judge.study.events import Event, EventKind
from judge.study.mastery import explain, mastery, recall_chance
from judge.study.memory import Memory, Rating
from judge.study.record import Record, Review, Round
from judge.study.rules import apply, replay
from judge.study.visibility import Part, Visible, visible

__all__ = [
    "Event",
    "EventKind",
    "Memory",
    "Part",
    "Rating",
    "Record",
    "Review",
    "Round",
    "Visible",
    "apply",
    "explain",
    "mastery",
    "recall_chance",
    "replay",
    "visible",
]
