"""Keeps an eye on a batch: says when a case is slow, and ends one that is proved endless."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from math import inf

from judge.catalog import EncodedCase
from judge.grading import stuck
from judge.grading.explain import Outcome
from judge.grading.prepared import PreparedSolution
from judge.languages.round_trip import RoundTrips
from judge.languages.sightings import FOLLOW
from judge.sandbox import Conversation, Reason, Stopped

_LEAST_SLOW_SECONDS = 0.7
# `problems check` holds every approach to this share of the limit.
_APPROACHES_SHARE = 0.5
_FOLLOWING_SECONDS, _FOLLOWED_WAITING_SECONDS = 0.8, 0.2


class Watch:
    """`passed` gives how many of `cases` have been answered, or None during loading."""

    def __init__(
        self,
        solution: PreparedSolution,
        talk: Conversation,
        cases: Sequence[EncodedCase],
        passed: Callable[[], int | None],
        announces: bool,
    ) -> None:
        self._solution, self._talk = solution, talk
        self._cases, self._passed = cases, passed
        self._announces = announces
        self._followed: dict[bytes, list[bytes]] = {}

    def on_tick(self, seconds: float) -> None:
        """`seconds` is the CPU time of the case so far. Raises Stopped."""
        asides, solution = self._talk.asides, self._solution
        if seconds > _LEAST_SLOW_SECONDS and seconds > self._most_needed():
            solution.progress.slow |= self._announces
            # A fresh sandbox says nothing of one in which earlier cases may have left state.
            if not asides and (case := self._case()) and self._is_as_if_alone:
                asides = self._follow(case)
        if any(map(stuck.is_proof, asides)):
            raise Stopped(Reason.STEP_TIME)

    def located(self, outcome: Outcome, reason: Reason | None) -> Outcome:
        if outcome.verdict not in stuck.LIMITS or reason is None:
            return outcome
        # A driver looks only while the code runs, so it has not seen where the code sleeps.
        asides = [] if reason is Reason.WAITING else self._talk.asides
        if not asides and reason is not Reason.TOTAL_TIME and (case := self._case()):
            asides = self._follow(case)
        solution = self._solution
        return stuck.located(outcome, asides, solution.problem, solution.program, solution.source)

    def _case(self) -> EncodedCase | None:
        passed = self._passed()
        return None if passed is None else self._cases[min(passed, len(self._cases) - 1)]

    @cached_property
    def _keeps_no_state(self) -> bool:
        return self._solution.language.keeps_no_state(self._solution.source)

    @property
    def _is_as_if_alone(self) -> bool:
        return not self._passed() or self._keeps_no_state

    def _most_needed(self) -> float:
        """More CPU time than any approach takes for the case under way."""
        case, limits = self._case(), self._solution.limits
        if case and any(case.args == each.args for each in self._solution.problem.examples):
            return 0
        # The cases to come are at least as costly as this one, and must all fit in the total.
        to_come = max(1, len(self._cases) - (self._passed() or 0)) if case else 1
        return min(limits.step_seconds * _APPROACHES_SHARE, limits.total_seconds / to_come)

    def _follow(self, case: EncodedCase) -> list[bytes]:
        """For a driver that had no chance to look: run the case again, briefly, line by line."""
        solution = self._solution
        if not solution.language.can_follow or isinstance(solution.program, RoundTrips):
            return []
        if case.request not in self._followed:
            limits = replace(
                solution.limits,
                step_seconds=_FOLLOWING_SECONDS,
                total_seconds=inf,
                waiting_seconds=_FOLLOWED_WAITING_SECONDS,
            )
            talk = Conversation(
                solution.program.start(), limits, lambda: solution.progress.cancelled
            )

            def end_if_proved(_: float) -> None:
                if any(map(stuck.is_proof, talk.asides)):
                    raise Stopped(Reason.STEP_TIME)

            talk.on_tick = end_if_proved
            with closing(talk), suppress(Stopped):
                talk.receive()
                talk.send(FOLLOW + case.request)
                talk.receive()
            self._followed[case.request] = talk.asides
        return self._followed[case.request]
