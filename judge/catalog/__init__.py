"""Reads problem folders, checks inputs against their constraints and builds their cases."""

from judge.catalog.errors import InputError, ProblemError
from judge.catalog.folders import Catalog, load_problem
from judge.catalog.pictures import Board
from judge.catalog.problem import Approach, Case, EdgeCase, Example, Limits, Problem, Similar

__all__ = [
    "Approach",
    "Board",
    "Case",
    "Catalog",
    "EdgeCase",
    "Example",
    "InputError",
    "Limits",
    "Problem",
    "ProblemError",
    "Similar",
    "load_problem",
]
