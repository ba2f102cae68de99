from collections.abc import Callable

from judge.grading.results import Failure
from judge.grading.trial import Trial
from judge.languages import Program


def diagnose(trial: Trial, failure: Failure, prepare: Callable[[str], Program]) -> str | None:
    """`prepare` makes a Program of a Python source, such as one of the problem's samples."""
    return None
