"""The long jobs that a dispatcher can run, by name."""

from dataclasses import asdict
from enum import StrEnum
from pkgutil import resolve_name
from typing import Any

from judge.catalog import Problem
from judge.grading import Grader, Progress


class Kind(StrEnum):
    STRESS = "stress"
    COMPARE = "compare"


# Each takes (grader, problem, language, source, progress) and returns a dataclass.
_FUNCTIONS = {
    Kind.STRESS: "judge.grading.stress:stress",
    Kind.COMPARE: "judge.grading.compare:compare",
}


def perform(
    kind: Kind, grader: Grader, problem: Problem, language: str, source: str, progress: Progress
) -> dict[str, Any]:
    """The job's answer as plain data, so that it can travel from another machine."""
    return asdict(resolve_name(_FUNCTIONS[kind])(grader, problem, language, source, progress))
