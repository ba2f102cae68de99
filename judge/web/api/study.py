"""Hints, the editorial, recall checks and progress."""

from judge.catalog.prose import Editorial
from judge.practice.learning import editorials, hints, rounds
from judge.practice.reports import problems
from judge.practice.views import Hint, Overview, Study
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("study")

_LOCKED = {403: "The editorial is locked."}
_OUT_OF_TURN = {409: "The study rules do not allow this now."}


@area.call(
    "PUT", "/problems/<slug>/hints/<int:number>", refusals={409: "An earlier hint is still closed."}
)
def reveal_hint(slug: str, number: int) -> Hint:
    """Open a hint, counting from 1. Opening it again changes nothing."""
    return hints.reveal_hint(school(), learner(), slug, number)


@area.call("GET", "/problems/<slug>/editorial", refusals=_LOCKED)
def get_editorial(slug: str) -> Editorial:
    """Get the editorial, without recording that it was read."""
    return editorials.get_editorial(school(), learner(), slug)


@area.call("POST", "/problems/<slug>/editorial", refusals=_LOCKED)
def read_editorial(slug: str) -> Editorial:
    """Get the editorial, and record that it was read."""
    return editorials.read_editorial(school(), learner(), slug)


@area.call("PUT", "/problems/<slug>/solved", refusals=_OUT_OF_TURN)
def mark_solved(slug: str) -> Study:
    """Mark a problem as solved elsewhere. This unlocks the editorial and gives no mastery."""
    return rounds.mark_solved(school(), learner(), slug)


@area.call("DELETE", "/problems/<slug>/solved", refusals=_OUT_OF_TURN)
def unmark_solved(slug: str) -> Study:
    """Undo Mark solved."""
    return rounds.unmark_solved(school(), learner(), slug)


@area.call("POST", "/problems/<slug>/recall", refusals=_OUT_OF_TURN)
def start_recall(slug: str) -> Study:
    """Start or resume a recall check."""
    return rounds.start_recall(school(), learner(), slug)


@area.call("DELETE", "/problems/<slug>/recall", refusals=_OUT_OF_TURN)
def give_up_recall(slug: str) -> Study:
    """Give up the recall check."""
    return rounds.give_up_recall(school(), learner(), slug)


@area.call("GET", "/progress")
def get_progress() -> Overview:
    """Get every problem's study record, and what is due."""
    return problems.overview(school(), learner())
