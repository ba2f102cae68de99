"""One solution's CPU time on inputs of growing size, read from the host's side."""

import time
from contextlib import closing
from dataclasses import dataclass
from random import Random
from statistics import fmean

from judge.catalog import EncodedCase, Problem
from judge.catalog.sizes import Sizes
from judge.grading.calling import Caller, PreparedSolution
from judge.grading.growth import Point
from judge.sandbox import Conversation, Reason, Stopped
from judge.values import show

_RUNGS = 10
# Only the largest sizes are dear, so they get one input each and the others get more.
_DEAR_RUNGS, _INPUTS = 3, 3
# A cheap call is tried again and its best time kept, since noise only ever adds.
_CHEAP_SECONDS, _TRIES = 0.02, 3
_CALL_SECONDS, _SOLUTION_SECONDS = 2.0, 3.0
# A running process's clock lags by up to a scheduler tick, and is exact once it waits for input.
_SETTLE_SECONDS = 0.0005
_LEAST_MS = 0.001


@dataclass(frozen=True)
class Rung:
    size: int
    cases: tuple[EncodedCase, ...]


@dataclass(frozen=True)
class Timing:
    points: tuple[Point, ...]
    load_ms: float
    stopped: str | None


class _Failed(Exception):
    """The solution gave no right answer to time."""


def ladder(problem: Problem, sizes: Sizes) -> tuple[Rung, ...]:
    """The same inputs every time, at sizes that are evenly spaced on a log axis."""
    least = max(sizes.smallest, 1)
    step = max(2, (sizes.largest / least) ** (1 / _RUNGS) / 1.1)
    wanted = {round(sizes.largest / step**power) for power in range(_RUNGS)}
    rungs: list[Rung] = []
    for size in sorted((size for size in wanted if size >= least), reverse=True):
        rng = Random(f"{problem.slug}/{size}")
        count = 1 if len(rungs) < _DEAR_RUNGS else _INPUTS
        inputs = [problem.read_input(sizes.typical(rng, size)) for _ in range(count)]
        rungs.append(Rung(size, tuple(map(problem.case, inputs))))
    return tuple(reversed(rungs))


def time_solution(solution: PreparedSolution, rungs: tuple[Rung, ...], done_before: int) -> Timing:
    """Climbs until the rungs or the budget run out. Progress counts on from `done_before`."""
    points: list[Point] = []
    loads: list[float] = []
    spent, stopped = 0.0, None
    for rung in rungs:
        if spent > _SOLUTION_SECONDS:
            stopped = f"Not timed from size {rung.size:,} on, to keep the wait short."
            break
        best = []
        try:
            for case in rung.cases:
                calls = []
                for _ in range(_TRIES):
                    load, call = _time_call(solution, case)
                    loads.append(load)
                    calls.append(call)
                    spent += load - min(*loads, _CHEAP_SECONDS) + call
                    if call > _CHEAP_SECONDS or min(loads) > _CHEAP_SECONDS:
                        break
                best.append(min(calls))
        except Stopped:
            points.append(Point(rung.size, _call_limit(solution) * 1000, cut_off=True))
            stopped = f"Stopped after {_call_limit(solution):.2g} s at size {rung.size:,}."
            break
        except _Failed as failure:
            stopped = f"Failed at size {rung.size:,}, {failure}"
            break
        points.append(Point(rung.size, max(round(fmean(best) * 1000, 3), _LEAST_MS)))
        solution.progress.passed = done_before + len(points)
    return Timing(tuple(points), min(loads, default=0) * 1000, stopped)


def _call_limit(solution: PreparedSolution) -> float:
    return min(_CALL_SECONDS, solution.limits.step_seconds)


def _time_call(solution: PreparedSolution, case: EncodedCase) -> tuple[float, float]:
    """Seconds to load and to answer, in a fresh sandbox: no cache outlives a call."""
    with closing(Caller(solution, step_seconds=_call_limit(solution))) as caller:
        started = caller.talk.cpu_seconds()
        outcome = next(caller.call([]), None)
        loaded = _settled_clock(caller.talk)
        outcome = outcome or next(caller.call([case]))
        if not outcome.failed:
            return loaded - started, _settled_clock(caller.talk) - loaded
    if caller.stopped is Reason.STEP_TIME:
        raise Stopped(caller.stopped)
    raise _Failed(f"on {show(case.args)}: {outcome.message}")


def _settled_clock(talk: Conversation) -> float:
    time.sleep(_SETTLE_SECONDS)
    return talk.cpu_seconds()
