"""Work on the learner's code that takes seconds, reports its progress and records nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from judge.dispatch import Job, Kind, Pending
from judge.practice.inputs import check_code
from judge.practice.school import School, refusals

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class JobProgress:
    """What is counted depends on the job. `total` is 0 if it is not known."""

    queued: bool
    done: int
    total: int


@dataclass(frozen=True)
class LongJob(Generic[Answer]):
    _pending: Pending
    _answer: type[Answer]
    shown: Callable[[Answer], Answer] = lambda answer: answer

    def progress(self) -> JobProgress:
        counts = self._pending.progress()
        return JobProgress(counts is None, *(counts or (0, 0)))

    def wait(self, seconds: float | None = None) -> Answer | None:
        """The answer, or None if it takes longer. Raises Unavailable if there will be none."""
        with refusals():
            plain = self._pending.wait(seconds)
        return None if plain is None else self.shown(_revive(self._answer, plain))

    def cancel(self) -> None:
        self._pending.cancel()


def start(school: School, kind: Kind, job: Job, answer: type[Answer]) -> LongJob[Answer]:
    """`answer` is the dataclass that this kind of job returns."""
    school.problem(job.problem)
    check_code(school, job.language, job.source)
    with refusals():
        return LongJob(school.dispatcher.start(kind, job), answer)


_adapter = cache(TypeAdapter)


def _revive(answer: type[Answer], plain: Mapping[str, Any]) -> Answer:
    revived: Answer = _adapter(answer).validate_python(plain)  # type: ignore[arg-type]
    return revived
