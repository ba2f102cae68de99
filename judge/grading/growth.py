"""Which approach a solution's time grows like, if the timings can tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import log
from statistics import fmean, linear_regression, pstdev

# A time says something about growth only once it is this many times the curve's own fixed cost.
_CLEAR = 3
_FEWEST_SIZES, _MOST_SIZES = 3, 5
# Curves run in parallel if the exponent of their ratio, and its scatter in log units, are this low.
_DRIFT, _SCATTER = 0.35, 0.45
# A flat curve this far above the cheapest call of any approach does its work up front.
_UP_FRONT = 10
# Curves this close at every size are alike, even if their slopes are too short or noisy.
_TWIN = 2


@dataclass(frozen=True)
class Point:
    """CPU time of one call. If `cut_off`, the call was stopped, and would have taken longer."""

    size: int
    cpu_ms: float
    cut_off: bool = False


@dataclass(frozen=True)
class Curve:
    """`stopped` says why the points stop short. `load_ms` is included in each of them."""

    name: str
    title: str
    language: str
    points: tuple[Point, ...]
    complexity: str | None = None
    stopped: str | None = None
    load_ms: float = 0


class Likeness(StrEnum):
    ALIKE = "alike"
    UNLIKE = "unlike"
    CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True)
class Growth:
    """`like` names every approach that fits, the nearest in time first."""

    finding: Likeness
    like: tuple[str, ...]
    summary: str


def judge_growth(yours: Curve, approaches: Sequence[Curve]) -> Growth:
    times, rise = _times(yours), _rise(yours)
    others = [curve for curve in approaches if len(_times(curve)) >= _FEWEST_SIZES]
    if len(times) < _FEWEST_SIZES or not others:
        return cannot_tell("too few sizes were timed")
    if _is_flat(yours):
        if min(times.values()) > _UP_FRONT * min(min(_times(each).values()) for each in others):
            return cannot_tell(
                "your code does much the same work for a small input as for a large one, "
                "as when it fills a whole table first"
            )
        fitting = [curve for curve in others if _is_flat(curve)]
        return _alike(yours, fitting) if fitting else _unlike("it stays flat")
    twins = [each for each in others if rise and _rise(each) and _is_twin(yours, each)]
    if len(rise) < _FEWEST_SIZES:
        if twins:
            return _alike(yours, twins)
        return cannot_tell("too few of your times rise clear of your code's fixed cost")
    fits = [(curve, _fit(_ratios(rise, _rise(curve)))) for curve in others if not _is_flat(curve)]
    steady = [(curve, fit[0]) for curve, fit in fits if fit and fit[1] <= _SCATTER]
    parallel = [curve for curve, drift in steady if abs(drift) <= _DRIFT]
    if fitting := [curve for curve in others if curve in twins or curve in parallel]:
        return _alike(yours, fitting)
    # "Unlike" is a claim too: every approach must be ruled out, by a wide margin.
    own = _fit(rise)
    if own and own[1] <= _SCATTER and all(fit and abs(fit[0]) > 2 * _DRIFT for _, fit in fits):
        return _unlike(f"it rises about as size to the power {own[0]:.1f}")
    return cannot_tell("your times follow none of the approaches closely enough")


def cannot_tell(why: str) -> Growth:
    return Growth(Likeness.CANNOT_TELL, (), f"The data cannot tell how your time grows: {why}.")


def _alike(yours: Curve, fitting: list[Curve]) -> Growth:
    def distance(curve: Curve) -> float:
        ratios = list(_ratios(_times(yours), _times(curve)).values())
        return fmean(abs(log(ratio)) for ratio in ratios[-_FEWEST_SIZES:])

    nearest, *rest = ranked = sorted(fitting, key=distance)
    summary = f"Your time grows like “{nearest.title}”."
    if rest:
        titles = " or ".join(f"“{curve.title}”" for curve in rest)
        summary += f" That is the nearest in time: growth alone cannot tell it from {titles}."
    return Growth(Likeness.ALIKE, tuple(curve.name for curve in ranked), summary)


def _unlike(how: str) -> Growth:
    return Growth(Likeness.UNLIKE, (), f"Your time grows like none of the approaches: {how}.")


def _times(curve: Curve) -> dict[int, float]:
    return {point.size: point.cpu_ms for point in curve.points if not point.cut_off}


def _rise(curve: Curve) -> dict[int, float]:
    """Time above the fixed cost, which would otherwise bend every curve towards flat."""
    times = _times(curve)
    fixed = min(times.values(), default=0)
    return {size: ms - fixed for size, ms in times.items() if ms >= _CLEAR * fixed}


def _is_flat(curve: Curve) -> bool:
    return not _rise(curve) and curve.stopped is None


def _is_twin(yours: Curve, other: Curve) -> bool:
    ratios = _ratios(_times(yours), _times(other)).values()
    whole = len(ratios) >= max(len(other.points) - 2, _FEWEST_SIZES)
    return whole and all(1 / _TWIN <= ratio <= _TWIN for ratio in ratios)


def _ratios(ours: dict[int, float], theirs: dict[int, float]) -> dict[int, float]:
    """Both ran the same inputs, so a ratio cancels an input's being hard for its size."""
    return {size: ms / theirs[size] for size, ms in ours.items() if size in theirs}


def _fit(values: dict[int, float]) -> tuple[float, float] | None:
    """The exponent of a power law through the largest sizes, and the scatter about it."""
    pairs = [(log(size), log(value)) for size, value in values.items()][-_MOST_SIZES:]
    if len(pairs) < _FEWEST_SIZES:
        return None
    slope, _ = linear_regression([x for x, _ in pairs], [y for _, y in pairs])
    return slope, pstdev(y - slope * x for x, y in pairs)
