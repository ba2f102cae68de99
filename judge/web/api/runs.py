"""Trying code on a few cases."""

from typing import Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator

from judge.grading.results import RunResult
from judge.practice.judging import runs
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS, Code
from judge.web.context import learner, school

area = Area("runs")


class RunRequest(Code):
    """Each case is an array of arguments, or text as typed. No `cases` means the examples.
    With `explain`, the failure is shrunk and diagnosed as a submission's is.
    """

    cases: list[list[Any] | str] | None = None
    explain: bool = False

    @field_validator("cases", mode="wrap")
    @classmethod
    def _name_the_shape(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError('each case is an array or text, as in [[2, 1], "5, 5"]') from None


@area.call("POST", "/problems/<slug>/runs", refusals=JUDGE_REFUSALS)
def run(slug: str, body: RunRequest) -> LongJob[RunResult]:
    """Run code on the examples or on your own cases. This is not an attempt."""
    return runs.start(
        school(), learner(), slug, body.language, body.source, body.cases, body.explain
    )
