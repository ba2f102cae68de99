"""Listing and reading problems."""

from dataclasses import dataclass

from judge.practice.reports import listing, problems
from judge.practice.views import ProblemRow, ProblemView
from judge.practice.workspace.files import StarterFile, starter_file
from judge.web.api.parameters import SEARCH
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("problems")


@dataclass(frozen=True)
class ProblemList:
    problems: tuple[ProblemRow, ...]


@area.call("GET", "/problems", SEARCH)
def list_problems(q: str) -> ProblemList:
    """List the problems, each with its study record."""
    return ProblemList(listing.search(school(), learner(), q))


@area.call("GET", "/problems/<slug>")
def get_problem(slug: str) -> ProblemView:
    """Get a problem's statement, starter code, open hints and study record."""
    return problems.get_problem(school(), learner(), slug)


@area.call("GET", "/problems/<slug>/files/<language>", refusals={422: "There is no such language."})
def get_starter_file(slug: str, language: str) -> StarterFile:
    """Get a file for your own editor, with the statement, imports, node classes and starter."""
    return starter_file(school(), slug, language)
