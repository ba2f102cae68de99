"""A problem's writing as safe HTML: the statement, the hints, the editorial and their diagrams."""

from judge.catalog.prose.boards import board_svg
from judge.catalog.prose.documents import Editorial, editorial, hints, statement_html
from judge.catalog.prose.markdown import highlight, render_markdown
from judge.catalog.prose.sections import EditorialSolution

__all__ = [
    "Editorial",
    "EditorialSolution",
    "board_svg",
    "editorial",
    "highlight",
    "hints",
    "render_markdown",
    "statement_html",
]
