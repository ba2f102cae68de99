"""The table of job kinds. An entry is all that a kind needs, here and on the workers."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from judge.catalog import Problem
from judge.dispatch.interface import Failed, Job
from judge.grading import Cancelled, CannotJudge, Grader, Progress
from judge.grading.compare import Comparison, compare
from judge.grading.explained_run import explained_run
from judge.grading.grader import JudgeFault
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.grading.stress import StressResult, stress
from judge.grading.tracing import Trace, trace
from judge.values import Args

log = logging.getLogger(__name__)

Parameters = TypeVar("Parameters")
Answer = TypeVar("Answer")

# Each kind enters itself, so that a worker can find it.
BY_NAME: dict[str, "JobKind[Any, Any]"] = {}


@dataclass(frozen=True)
class JobKind(Generic[Parameters, Answer]):
    """`name` labels the kind in metrics, logs and the broker, and `outcome` labels an answer.

    Use the adapters' Python mode and leave the text to `json`: their JSON mode refuses or alters
    some of what a solution can return, such as NaN and half of a surrogate pair.
    """

    name: str
    parameters: TypeAdapter[Parameters]
    answer: TypeAdapter[Answer]
    work: Callable[[Grader, Problem, str, str, Parameters, Progress], Answer]
    outcome: Callable[[Answer], str] = lambda _: "done"
    # What a fault of the judge's becomes, given its message.
    failed: Callable[[str], Answer | Failed] = Failed

    def __post_init__(self) -> None:
        BY_NAME[self.name] = self

    def perform(
        self, grader: Grader, problem: Problem, job: Job, parameters: Parameters, progress: Progress
    ) -> Answer:
        """Raises Cancelled, or JudgeFault with a message for the learner."""
        try:
            return self.work(grader, problem, job.language, job.source, parameters, progress)
        except (Cancelled, JudgeFault):
            raise
        except CannotJudge as error:
            raise JudgeFault(str(error)) from None
        except Exception:
            log.exception("Judging failed on %s", problem.slug)
            raise JudgeFault(
                "The judge failed; the server's log says why. This is not an attempt."
            ) from None


def fault(message: str) -> Result:
    """The result of a submission that was not judged, through no fault of its code."""
    return Result(Verdict.JUDGE_ERROR, 0, 0, failure=Failure(message))


def _no_parameters(
    work: Callable[[Grader, Problem, str, str, Progress], Answer],
) -> Callable[[Grader, Problem, str, str, None, Progress], Answer]:
    return lambda grader, problem, language, source, _, progress: work(
        grader, problem, language, source, progress
    )


_NONE: TypeAdapter[None] = TypeAdapter(None)

SUBMIT = JobKind(
    "submit",
    _NONE,
    TypeAdapter(Result),
    _no_parameters(Grader.submit),
    outcome=lambda result: result.verdict.value,
    failed=fault,
)
RUN = JobKind(
    "run",
    TypeAdapter(list[Args]),
    TypeAdapter(RunResult),
    Grader.run,
    outcome=lambda result: result.verdict.value,
    failed=lambda message: RunResult(Verdict.JUDGE_ERROR, (), Failure(message)),
)
EXPLAINED_RUN = replace(RUN, name="explained_run", work=explained_run)
STRESS = JobKind("stress", _NONE, TypeAdapter(StressResult), _no_parameters(stress))
TRACE = JobKind("trace", TypeAdapter(Args), TypeAdapter(Trace), trace)
COMPARE = JobKind("compare", _NONE, TypeAdapter(Comparison), _no_parameters(compare))
