"""Reads problem folders, checks inputs against their constraints and builds their cases."""

from judge.catalog.cases import EncodedCase
from judge.catalog.errors import InputError, ProblemError
from judge.catalog.folders import Catalog
from judge.catalog.loading import load_problem
from judge.catalog.problem import Approach, EdgeCase, Example, Problem, Similar, StatedLimits
from judge.catalog.suites import suite_of

__all__ = [
    "Approach",
    "Catalog",
    "EdgeCase",
    "EncodedCase",
    "Example",
    "InputError",
    "Problem",
    "ProblemError",
    "Similar",
    "StatedLimits",
    "load_problem",
    "suite_of",
]
