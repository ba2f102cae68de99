"""Work on the learner's code that may take seconds, can be cancelled and records nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from judge.dispatch import Job, JobKind, Ticket
from judge.dispatch.kinds import Answer, Parameters
from judge.practice.inputs import check_code
from judge.practice.school import School
from judge.refusals import refusals


@dataclass(frozen=True)
class JobProgress:
    """What is counted depends on the job. `total` is 0 if it is not known."""

    queued: bool
    done: int
    total: int
    # The case under way is taking far longer than any approach would.
    slow: bool = False


@dataclass(frozen=True)
class LongJob(Generic[Answer]):
    _ticket: Ticket[Answer]
    shown: Callable[[Answer], Answer] = lambda answer: answer

    def progress(self) -> JobProgress:
        counts = self._ticket.progress()
        return JobProgress(counts is None, *(counts or (0, 0)), self._ticket.watch.slow)

    def wait(self, seconds: float | None = None) -> Answer | None:
        """The answer, or None if it takes longer. Raises Unavailable if there will be none."""
        with refusals():
            answer = self._ticket.wait(seconds)
        return None if answer is None else self.shown(answer)

    def cancel(self) -> None:
        self._ticket.cancel()


def start(
    school: School, kind: JobKind[Parameters, Answer], job: Job, parameters: Parameters
) -> LongJob[Answer]:
    school.problem(job.problem)
    check_code(school, job.language, job.source)
    with refusals():
        return LongJob(school.dispatcher.start(kind, job, parameters))
