"""Further cases for a solution that has failed, within a budget of time."""

import time
from collections.abc import Sequence
from contextlib import closing
from math import inf

from judge.catalog import EncodedCase
from judge.grading.calling import Caller, PreparedSolution
from judge.grading.explain import Outcome
from judge.sandbox import Cancelled

# How many times its budget probing may last on the clock: for sleepers and busy machines.
_PATIENCE = 6
# How long, in all, it may wait besides for sandboxes to start: Java's take a while.
_STARTING_SECONDS = 3.0


class Prober:
    """Unlike a batch, it goes on after a failure, and what is asked may depend on the answers.

    Cases share a sandbox unless `alone`, so an answer is only a lead until it is confirmed.
    """

    def __init__(self, solution: PreparedSolution, seconds: float, alone: bool = False) -> None:
        self._solution, self._alone = solution, alone
        self._deadline = time.monotonic() + seconds * _PATIENCE
        self._cpu_deadline = time.thread_time() + seconds
        self._latest_deadline = self._deadline + _STARTING_SECONDS
        self._caller: Caller | None = None

    @property
    def over(self) -> bool:
        """The budget is CPU time, the host's and the solution's, so that load changes little."""
        spent = time.thread_time() + (self._caller.talk.cpu_seconds() if self._caller else 0)
        return spent >= self._cpu_deadline or time.monotonic() >= self._deadline

    def ask(self, cases: Sequence[EncodedCase]) -> list[Outcome]:
        """One outcome per case, in order; fewer if the time runs out."""
        outcomes: list[Outcome] = []
        while (rest := cases[len(outcomes) :]) and not self.over:
            caller = self._caller = self._caller or self._start()
            try:
                for outcome in caller.call(rest[:1] if self._alone else rest):
                    outcomes += [outcome] * (1 if caller.loaded else len(rest))
            except Cancelled:
                self.close()
                if self._solution.progress.cancelled:
                    raise
            if self._alone or not caller.usable:
                self.close()
        return outcomes

    def close(self) -> None:
        caller, self._caller = self._caller, None
        if caller:
            with closing(caller):
                self._cpu_deadline -= caller.talk.cpu_seconds()

    def _start(self) -> Caller:
        began = time.monotonic()
        caller = Caller(self._solution, lambda: self.over, total_seconds=inf)
        self._deadline = min(self._deadline + time.monotonic() - began, self._latest_deadline)
        return caller
