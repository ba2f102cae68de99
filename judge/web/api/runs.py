"""Trying code on a few cases."""

from typing import Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator

from judge.grading.results import RunResult
from judge.practice import runs
from judge.practice.errors import QueueFull
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS, Code
from judge.web.api.waiting import seat
from judge.web.context import learner, school

area = Area("runs")


class RunRequest(Code):
    """Each case is an array of arguments, or text as typed. No `cases` means the examples."""

    cases: list[list[Any] | str] | None = None

    @field_validator("cases", mode="wrap")
    @classmethod
    def _name_the_shape(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError('each case is an array or text, as in [[2, 1], "5, 5"]') from None


@area.call("POST", "/problems/<slug>/runs", refusals=JUDGE_REFUSALS)
def run(slug: str, body: RunRequest) -> RunResult:
    """Run code on the examples or on your own cases. This is not an attempt."""
    with seat() as seated:
        # A run is not stored, so unlike a submission it cannot be collected later.
        if not seated:
            raise QueueFull(retry_after=1)
        return runs.run(school(), learner(), slug, body.language, body.source, body.cases)
