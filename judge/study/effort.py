"""How many minutes a problem will take this learner, and how many it has taken today."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median

from judge.study.memory import Memory
from judge.study.record import Record

# A pace is the share of its target time that a recall check takes.
USUAL_PACE = 2 / 3
FASTEST_PACE, SLOWEST_PACE = 1 / 3, 2
# A first go has no clock until its first Submit or hint, so it is reckoned from the pace.
FIRST_GO = 1.5
# A round that lasted this many target times was left open rather than worked on.
LEFT_OPEN = 3
_RECENT_CHECKS, _USUAL_VOTES = 20, 2
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Standing:
    """What a schedule needs to know of one problem on one day. It is new while `due` is None.
    `spent` is the minutes of a round that ended that day, and `begun` tells of one still open.
    """

    slug: str
    in_plan: bool
    first_minutes: int
    check_minutes: int
    memory: Memory | None = None
    due: date | None = None
    forgotten: bool = False
    begun: bool = False
    spent: int = 0
    spent_on_check: bool = False


def pace_of(records: Iterable[Record], today: date) -> float:
    """The median of recent passed checks. Today's wait until tomorrow, to keep its list still."""
    timed = []
    for record in records:
        review, memory = record.review, record.memory
        if not (review and memory and review.counted and review.solution):
            continue
        check = review.round
        if check and check.recall and check.target_minutes and memory.reviewed.date() < today:
            share = (memory.reviewed - check.started) / _MINUTE / check.target_minutes
            if share <= LEFT_OPEN:
                timed.append((memory.reviewed, share))
    shares = [share for _, share in sorted(timed)[-_RECENT_CHECKS:]]
    return min(max(median(shares + [USUAL_PACE] * _USUAL_VOTES), FASTEST_PACE), SLOWEST_PACE)


def standing_of(
    slug: str, record: Record, target_minutes: int, in_plan: bool, pace: float, today: date
) -> Standing:
    check = max(1, round(target_minutes * pace))
    first = max(1, round(target_minutes * pace * FIRST_GO))
    ended = record.review.round if record.review else None
    spent = 0
    if ended and record.memory and record.memory.reviewed.date() == today:
        end = record.memory.reviewed
        start = max(ended.started, datetime.combine(today, time(), end.tzinfo))
        taken = round((end - start) / _MINUTE)
        expected = check if ended.recall else first
        # Never less than expected: otherwise each quick finish would add to the day's list.
        spent = expected if taken > LEFT_OPEN * target_minutes else max(expected, taken)
    tried = record.latest_attempt is not None and record.latest_attempt.date() == today
    return Standing(
        slug,
        in_plan,
        first,
        check,
        record.memory,
        record.due,
        record.forgotten,
        begun=record.recall is not None or (tried and record.round is not None and not record.due),
        spent=spent,
        spent_on_check=ended is not None and ended.recall,
    )
