"""Follow-up questions to a solution, within a budget of time."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Self

from judge.grading import explain
from judge.grading.explain import Outcome
from judge.grading.results import Verdict
from judge.grading.trial import Question, Trial
from judge.sandbox import Cancelled, Conversation, Process, Stopped

# How many times its budget an interview may last on the clock: for sleepers and busy machines.
_PATIENCE = 6
# How long, in all, it may wait besides for sandboxes to start: Java's take a while.
_STARTING_SECONDS = 3.0


class Interview:
    """Unlike a sitting, it goes on after a failure, and what is asked may depend on the answers.

    Questions share a sandbox unless `alone`, so an answer is only a lead until it is confirmed.
    """

    def __init__(self, trial: Trial, seconds: float, alone: bool = False) -> None:
        self._trial, self._alone = trial, alone
        self._deadline = time.monotonic() + seconds * _PATIENCE
        self._cpu_deadline = time.thread_time() + seconds
        self._latest_deadline = self._deadline + _STARTING_SECONDS
        self._talk: Conversation | None = None

    @property
    def over(self) -> bool:
        """The budget is CPU time, the host's and the solution's, so that load changes little."""
        spent = time.thread_time() + (self._talk.cpu_seconds() if self._talk else 0)
        return spent >= self._cpu_deadline or time.monotonic() >= self._deadline

    def ask(self, questions: Sequence[Question]) -> list[Outcome]:
        """One outcome per question, in order; fewer if the time runs out."""
        outcomes: list[Outcome] = []
        while len(outcomes) < len(questions) and not self.over:
            rest = questions[len(outcomes) :]
            try:
                self._ask(rest[:1] if self._alone else rest, outcomes)
            except Stopped as stop:
                outcomes.append(explain.of_stop(stop, self._trial.limits))
                self.close()
            except Cancelled:
                self.close()
                if self._trial.progress.cancelled:
                    raise
            if self._alone:
                self.close()
        return outcomes

    def close(self) -> None:
        talk, self._talk = self._talk, None
        if talk:
            with closing(talk):
                self._cpu_deadline -= talk.cpu_seconds()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self) -> Process:
        began = time.monotonic()
        process = self._trial.program.start()
        self._deadline = min(self._deadline + time.monotonic() - began, self._latest_deadline)
        return process

    def _ask(self, questions: Sequence[Question], outcomes: list[Outcome]) -> None:
        trial, fresh = self._trial, self._talk is None
        talk = self._talk = self._talk or Conversation(
            self._start(),
            replace(trial.limits, total_seconds=float("inf")),
            lambda: self.over or trial.progress.cancelled,
        )
        talk.send(b"".join([question.request for question in questions]))
        if fresh and (unloadable := trial.load(talk)):
            outcomes.extend([unloadable] * len(questions))
            return self.close()
        for question in questions:
            line = talk.receive()
            right = line == question.reply
            outcomes.append(
                Outcome(Verdict.ACCEPTED, question.expected)
                if right
                else trial.mark(question, line, talk)
            )
        return None
