"""Puts a stream of inputs to a solution, as fast as it answers, until one fails."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from math import inf

from judge.grading.results import Failure, Verdict
from judge.grading.stress_inputs import Exchange, args_of
from judge.grading.trial import Trial
from judge.sandbox import Conversation, Stopped

_LARGEST_BATCH = 4096
_FILL_SECONDS = 0.05
# An input that takes this share of its limit is moved to a sandbox of its own. It would have to
# be confirmed there anyway, and so a hang is not waited out twice.
_SHARED_PATIENCE = 1 / 3


class Refuted(Exception):
    """The solution failed in a sandbox of its own, as it will on Run."""

    def __init__(self, verdict: Verdict, failure: Failure) -> None:
        super().__init__(verdict)
        self.verdict, self.failure = verdict, failure


class Drill:
    """Inputs share a sandbox, until the solution shows that it keeps state."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._talk: Conversation | None = None
        self._past_seconds = 0.0
        self.keeps_state = False

    @property
    def cpu_seconds(self) -> float:
        return self._past_seconds + (self._talk.cpu_seconds() if self._talk else 0)

    def passes(self, exchanges: Iterator[Exchange]) -> Generator[bytes, None, None]:
        """Yields each request once it is answered rightly, or raises Refuted."""
        batch_size = 1
        with closing(self):
            while batch := _take(exchanges, batch_size):
                while batch:
                    answered = 0
                    if not self.keeps_state:
                        for request in self._shared(batch):
                            answered += 1
                            yield request
                    if answered < len(batch):
                        yield self._alone(batch[answered][0])
                    batch = batch[answered + 1 :]
                batch_size = min(2 * batch_size, _LARGEST_BATCH)

    def close(self) -> None:
        self._past_seconds, talk, self._talk = self.cpu_seconds, self._talk, None
        if talk:
            talk.close()

    def _shared(self, batch: list[Exchange]) -> Iterator[bytes]:
        """Ends early at an input that needs a second look."""
        trial, fresh = self._trial, self._talk is None
        talk = self._talk = self._talk or self._open()
        talk.send(b"".join([request for request, _ in batch]))
        try:
            if fresh and trial.load(talk):
                return self.close()
            for request, reply in batch:
                line = talk.receive()
                if line != reply:
                    outcome = trial.mark(trial.question(args_of(request)), line, talk)
                    if outcome.verdict is not Verdict.ACCEPTED:
                        self.close()
                        self._alone(request)
                        self.keeps_state = True
                        return None
                yield request
        except Stopped:
            # A limit may have been reached by many inputs together, which a new sandbox mends.
            self.close()
        return None

    def _alone(self, request: bytes) -> bytes:
        question = self._trial.question(args_of(request))
        sitting = self._trial.sit([question])
        self._past_seconds += sitting.cpu_seconds
        if sitting.failed:
            raise Refuted(sitting.outcome.verdict, sitting.failure(question))
        return request

    def _open(self) -> Conversation:
        trial = self._trial
        step_seconds = trial.limits.step_seconds * _SHARED_PATIENCE
        limits = replace(trial.limits, step_seconds=step_seconds, total_seconds=inf)
        return Conversation(trial.program.start(), limits, lambda: trial.progress.cancelled)


def _take(exchanges: Iterator[Exchange], most: int) -> list[Exchange]:
    """Fewer than `most` if they are slow to make."""
    batch, deadline = [], time.monotonic() + _FILL_SECONDS
    for exchange in exchanges:
        batch.append(exchange)
        if len(batch) == most or time.monotonic() > deadline:
            break
    return batch
