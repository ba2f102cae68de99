"""The HTML pages. They only read: whatever changes something goes through the JSON API."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from judge.practice.reports.today import stamp
from judge.web.context import learner, school
from judge.web.pages import (
    explanations,
    goal,
    interviews,
    notes,
    plans,
    problems,
    progress,
    record,
    roadmap,
    today,
    tracked,
    workspace,
)


@dataclass(frozen=True)
class Page:
    """The first page of a `section` is its link in the navigation. A `stamped` page reloads
    when the record changes elsewhere.
    """

    path: str
    name: str
    show: Callable[..., ResponseReturnValue]
    section: str
    stamped: bool = True


PAGES = (
    Page("/", "home", today.show, "Today"),
    Page("/goal", "goal", goal.show, "Today"),
    Page("/plans", "plans", plans.show, "Plan"),
    Page("/roadmap", "roadmap", roadmap.show, "Roadmap"),
    Page("/patterns/<pattern>", "lesson", roadmap.show_lesson, "Roadmap"),
    Page("/problems", "problems", problems.show, "Problems"),
    # A workspace follows its own problem, and the record page must not reload under an import.
    Page("/problems/<slug>", "workspace", workspace.show, "Problems", stamped=False),
    Page("/interviews", "interviews", interviews.show, "Interviews"),
    Page("/interviews/<interview_id>", "interview", interviews.show_one, "Interviews"),
    Page("/progress", "progress", progress.show, "Progress"),
    Page("/record", "record", record.show, "Progress", stamped=False),
    Page("/tracked", "tracked", tracked.show, "Progress", stamped=False),
    Page("/notes", "notes", notes.show, "Notes"),
    Page("/explanations", "explanations", explanations.show, "Explanations"),
)

blueprint = Blueprint("pages", __name__)
_SECTIONS: dict[str, list[str]] = {}
for _page in PAGES:
    blueprint.add_url_rule(_page.path, _page.name, _page.show)
    _SECTIONS.setdefault(_page.section, []).append(f"pages.{_page.name}")
blueprint.app_context_processor(lambda: {"site_sections": _SECTIONS})


@blueprint.before_request
def stamp_the_page() -> None:
    """Before the page is read, so that a change in between makes it reload rather than stay."""
    if any(page.stamped and request.endpoint == f"pages.{page.name}" for page in PAGES):
        g.stamp = stamp(school(), learner()).stamp
