"""A problem's writing as safe HTML: the statement, the hints, the editorial and their diagrams."""

from judge.catalog.prose.documents import (
    Editorial,
    FollowUp,
    editorial,
    follow_ups,
    hints,
    lesson_html,
    statement_html,
)
from judge.catalog.prose.markdown import highlight, render_markdown
from judge.catalog.prose.sections import EditorialSolution

__all__ = [
    "Editorial",
    "EditorialSolution",
    "FollowUp",
    "editorial",
    "follow_ups",
    "highlight",
    "hints",
    "lesson_html",
    "render_markdown",
    "statement_html",
]
