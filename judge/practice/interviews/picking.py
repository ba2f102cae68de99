"""Chooses an interview's problems."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random

from judge.catalog import Problem
from judge.study import Record, recall_chance

_DIFFICULTIES = ("easy", "medium", "hard")
# How far a problem's target time may pass its share of the interview, and still fit.
_STRETCH = 1.25


def pick(
    problems: Sequence[Problem],
    records: Mapping[str, Record],
    count: int,
    minutes: int,
    now: datetime,
    random: Random,
) -> list[Problem]:
    """Easiest first. `now` is on the learner's calendar. In order of weight, a problem should be
    unseen or fading, of a new pattern, and short enough for its share of the time.
    """
    left, chosen = random.sample(problems, len(problems)), list[Problem]()
    familiarity = {p.slug: _familiarity(records.get(p.slug, Record()), now) for p in problems}

    def rank(problem: Problem) -> tuple[bool, int, bool, float]:
        repeats = sum(problem.pattern == other.pattern for other in chosen)
        too_long = problem.target_minutes > _STRETCH * minutes / count
        return familiarity[problem.slug] > 0, repeats, too_long, familiarity[problem.slug]

    for _ in range(count):
        chosen.append(min(left, key=rank))
        left.remove(chosen[-1])
    return sorted(chosen, key=lambda p: (_DIFFICULTIES.index(p.difficulty), p.target_minutes))


def _familiarity(record: Record, now: datetime) -> float:
    """0 for a problem that is unseen or fading, and more the fresher it is."""
    if record.counted_on(now.date()):
        return 3
    if record.due is None:
        return 1 if record.attempts or record.hints else 0
    if record.due <= now.date() or record.forgotten:
        return 0
    return 1 + (recall_chance(record, now) or 0)
