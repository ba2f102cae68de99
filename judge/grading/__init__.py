"""Problem + source -> verdict."""

from judge.grading.grader import CannotJudge, Grader
from judge.grading.progress import Progress
from judge.grading.results import CaseResult, Failure, Result, RunResult, Verdict
from judge.languages import Status
from judge.sandbox import Cancelled

__all__ = [
    "Cancelled",
    "CannotJudge",
    "CaseResult",
    "Failure",
    "Grader",
    "Progress",
    "Result",
    "RunResult",
    "Status",
    "Verdict",
]
