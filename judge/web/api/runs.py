"""Trying code on a few cases."""

from typing import Annotated, Any

from judge.grading.results import RunResult
from judge.practice.judging import runs
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.bodies import one_complaint
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS, Code
from judge.web.context import learner, school

area = Area("runs")


class RunRequest(Code):
    """Each case is an array of arguments, or text as typed. No `cases` means the examples.
    With `explain`, the failure is shrunk and diagnosed as a submission's is.
    """

    cases: Annotated[
        list[list[Any] | str] | None,
        one_complaint('each case is an array or text, as in [[2, 1], "5, 5"]'),
    ] = None
    explain: bool = False


@area.call("POST", "/problems/<slug>/runs", refusals=JUDGE_REFUSALS)
def run(slug: str, body: RunRequest) -> LongJob[RunResult]:
    """Run code on the examples or on your own cases. This is not an attempt."""
    return runs.start(
        school(), learner(), slug, body.language, body.source, body.cases, body.explain
    )
