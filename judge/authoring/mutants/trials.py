"""Judges one mutant at little cost.

Only one that is wrong on a fresh input can show a gap, so no other meets the suite's large cases.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from judge.catalog import EncodedCase, Problem, suite_of
from judge.grading import Verdict
from judge.grading.calling import Caller, PreparedSolution, run_batch

_FRESH, _LARGEST_FRESH = 1500, 64
_SMALL_BYTES = 1000
# The CPU time that the unchanged solution may spend on the suite's cases, and on the fresh ones.
_SUITE_SECONDS, _FRESH_SECONDS = 0.05, 0.1
_CHUNK = 50
# On one of those cases a mutant gets this long, and the time of the original's slowest chunk.
_LEAST_SECONDS = 0.03


class Fate(Enum):
    CAUGHT = auto()
    MISSED = auto()
    UNREFUTED = auto()


@dataclass(frozen=True)
class Trial:
    """Cases of the suite, and others, that the unchanged solution answers quickly."""

    quick: list[EncodedCase]
    fresh: list[EncodedCase]
    step_seconds: float


def fresh_cases(problem: Problem) -> list[EncodedCase]:
    """Valid inputs that are not in the suite, most of them small, in a seeded order."""
    sizes, rng = problem.sizes, Random(f"{problem.slug}/mutants")
    if sizes is None:
        return []
    least = sizes.smallest
    top = min(sizes.largest, max(least, _LARGEST_FRESH))
    wanted = (least + round((top - least) * rng.random() ** 2.5) for _ in range(_FRESH))
    inputs = {repr(args): args for args in (sizes.sample(rng, size) for size in wanted)}
    known = {case.request for case in suite_of(problem)}
    return [case for case in map(problem.case, inputs.values()) if case.request not in known]


def plan_trial(original: PreparedSolution, fresh: list[EncodedCase]) -> Trial | EncodedCase:
    """The trial for its mutants, or a fresh case that it is wrong on itself."""
    small = [case for case in suite_of(original.problem) if _bytes(case) <= _SMALL_BYTES]
    if original.language.name != "python":
        # These have one mutant each, which is not worth a second compilation to hurry.
        return Trial(small, sorted(fresh, key=_bytes), original.limits.step_seconds)
    quick, slowest, _ = _affordable(original, small, _SUITE_SECONDS)
    others, slowest_other, wrong = _affordable(original, fresh, _FRESH_SECONDS)
    step_seconds = _LEAST_SECONDS + max(slowest, slowest_other)
    return wrong or Trial(quick, sorted(others, key=_bytes), step_seconds)


def try_mutant(
    mutant: PreparedSolution, trial: Trial, known: Sequence[EncodedCase]
) -> tuple[Fate, EncodedCase | None]:
    """With Fate.MISSED comes a case that the suite lacks: one of those `known`, if any will do."""
    with closing(Caller(mutant, step_seconds=trial.step_seconds)) as caller:
        # Most fail at once, and need not be sent the rest.
        if _first_failure(caller, trial.quick[:_CHUNK]) or _first_failure(
            caller, trial.quick[_CHUNK:]
        ):
            return Fate.CAUGHT, None
        suspect = _first_failure(caller, [*known, *trial.fresh])
    if suspect is None:
        return Fate.UNREFUTED, None
    if run_batch(mutant, suite_of(mutant.problem)).outcome.failed:
        return Fate.CAUGHT, None
    # It may only have been hurried.
    if run_batch(mutant, [suspect]).outcome.failed:
        return Fate.MISSED, suspect
    return Fate.UNREFUTED, None


def _first_failure(caller: Caller, cases: Sequence[EncodedCase]) -> EncodedCase | None:
    pairs = zip(cases, caller.call(cases), strict=False)
    return next((case for case, outcome in pairs if outcome.failed), None)


def _affordable(
    original: PreparedSolution, cases: list[EncodedCase], seconds: float
) -> tuple[list[EncodedCase], float, EncodedCase | None]:
    """The first cases, as far as the time goes; the slowest chunk's time; and a wrong one."""
    kept, spent, slowest = list[EncodedCase](), 0.0, 0.0
    with closing(Caller(original)) as caller:
        list(caller.call([]))  # Loading is not what is measured.
        # The chunks start small, since a single case may use up the time.
        while (chunk := cases[len(kept) :][: min(_CHUNK, len(kept) + 1)]) and spent < seconds:
            before = caller.talk.cpu_seconds()
            for case, outcome in zip(chunk, caller.call(chunk), strict=False):
                if outcome.failed:
                    return kept, slowest, None if outcome.verdict is Verdict.TIME_LIMIT else case
                # Of several right answers, its mutants mostly give this one: no need to parse it.
                own = outcome.got is not None
                kept.append(EncodedCase.of(case.args, outcome.got) if own else case)
            cost = caller.talk.cpu_seconds() - before
            spent, slowest = spent + cost, max(slowest, cost)
    return kept, slowest, None


def _bytes(case: EncodedCase) -> int:
    return len(case.request) + len(case.reply)
