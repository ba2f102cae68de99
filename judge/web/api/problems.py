"""Listing and reading problems."""

from dataclasses import dataclass

from judge.practice import problems
from judge.practice.views import ProblemRow, ProblemView
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("problems")


@dataclass(frozen=True)
class ProblemList:
    problems: tuple[ProblemRow, ...]


@area.call("GET", "/problems")
def list_problems() -> ProblemList:
    """List the problems, each with its study record."""
    return ProblemList(problems.list_problems(school(), learner()))


@area.call("GET", "/problems/<slug>")
def get_problem(slug: str) -> ProblemView:
    """Get a problem's statement, starter code, open hints and study record."""
    return problems.get_problem(school(), learner(), slug)
