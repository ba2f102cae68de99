"""FSRS: how a round's rating changes how long a problem will be remembered."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

import fsrs

from judge.study.events import StoredTime

MAX_INTERVAL_DAYS = 365
_DAY = timedelta(days=1)
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=MAX_INTERVAL_DAYS,
    enable_fuzzing=False,
)


class Rating(StrEnum):
    AGAIN = "again"
    HARD = "hard"
    GOOD = "good"
    EASY = "easy"


@dataclass(frozen=True)
class Memory:
    """`stability` is the number of days until the chance of recall has fallen to 90%."""

    stability: float
    difficulty: float
    reviewed: StoredTime
    due: date


def review(memory: Memory | None, rating: Rating, at: datetime) -> Memory:
    now = at.astimezone(UTC)
    card = fsrs.Card(card_id=0, due=now)
    if memory is not None:
        card.state, card.step = fsrs.State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = _last_review(memory, now)
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating[rating.capitalize()], now)
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, at, at.date() + (card.due - now))


def chance(memory: Memory, at: datetime) -> float:
    """The chance of recall at `at`, with the time since counted as `review` counts it."""
    now = at.astimezone(UTC)
    card = fsrs.Card(card_id=0, stability=memory.stability, last_review=_last_review(memory, now))
    return float(_SCHEDULER.get_card_retrievability(card, now))


def _last_review(memory: Memory, now: datetime) -> datetime:
    # fsrs rounds elapsed time down, which would make nothing of a 23-hour day. Rounding to
    # the nearest day still makes nothing of two minutes across midnight.
    return now - round((now - memory.reviewed) / _DAY) * _DAY
