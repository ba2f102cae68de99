"""FSRS: how a round's rating changes how long a problem will be remembered."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

import fsrs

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
    reviewed: datetime
    due: date


def review(memory: Memory | None, rating: Rating, at: datetime) -> Memory:
    now = at.astimezone(UTC)
    card = fsrs.Card(card_id=0, due=now)
    if memory is not None:
        card.state, card.step = fsrs.State.Review, None
        card.stability, card.difficulty = memory.stability, memory.difficulty
        # fsrs rounds elapsed time down, which would make nothing of a 23-hour day. Rounding to
        # the nearest day still makes nothing of two minutes across midnight.
        card.last_review = now - round((now - memory.reviewed) / _DAY) * _DAY
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating[rating.capitalize()], now)
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, at, at.date() + (card.due - now))
