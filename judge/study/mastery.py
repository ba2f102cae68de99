"""Mastery bars, and the words that explain them."""

from datetime import datetime

from judge.study.memory import chance
from judge.study.record import Record

# The stability, in days, that earns the second bar and each one after it.
BAR_DAYS = (7, 30, 90, 180)


def mastery(record: Record) -> int:
    if not record.accepted or record.imported or record.memory is None:
        return 0
    return 1 + sum(record.memory.stability >= days for days in BAR_DAYS)


def recall_chance(record: Record, at: datetime) -> float | None:
    """From 0 to 1, or None while no round has ended to estimate it from."""
    # FSRS starts again from 100% after any round, as if the answer had just been learnt.
    if record.forgotten:
        return 0.0
    return chance(record.memory, at) if record.memory else None


def explain(record: Record) -> str:
    if record.self_reported:
        return "You marked this solved yourself. An accepted submission earns the first bar."
    if record.imported:
        return "You imported a right solution. Passing a recall check earns the first bar."
    if not record.accepted or record.memory is None or record.review is None:
        return "An accepted submission earns the first bar."
    review = record.review
    said = f"Your last round was rated {review.rating.capitalize()}: {review.reason}."
    if not review.counted:
        said += " It changed nothing, as only one round a day counts."
    if record.forgotten:
        return f"{said} The problem is taken as forgotten until you solve it again."
    # Rounded down, so that 6.9 days never reads as the 7 that the next bar needs.
    days = int(record.memory.stability)
    span = {0: "less than a day", 1: "about a day"}.get(days, f"about {days} days")
    said += f" You should remember this for {span}"
    bars = mastery(record)
    if bars > len(BAR_DAYS):
        return f"{said}, which earns every bar."
    return f"{said}; the next bar comes when recall checks raise that to {BAR_DAYS[bars - 1]} days."
