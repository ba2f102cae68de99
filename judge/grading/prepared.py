"""A solution with all that is needed to judge it."""

from dataclasses import dataclass

from judge.catalog import Problem
from judge.grading.budgets import Budgets
from judge.grading.progress import Progress
from judge.languages import Language, Program
from judge.sandbox import Limits


@dataclass(frozen=True)
class PreparedSolution:
    problem: Problem
    language: Language
    source: str
    program: Program
    limits: Limits
    progress: Progress
    budgets: Budgets
