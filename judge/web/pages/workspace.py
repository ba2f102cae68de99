"""The page where a problem is solved."""

from dataclasses import replace

from flask import render_template, request, url_for

from judge.practice.interviews.showing import get_interview
from judge.practice.judging.comparisons import can_compare
from judge.practice.preferences import read_preferences
from judge.practice.reports.problems import get_problem
from judge.practice.reports.recall import has_summary
from judge.practice.views import Place
from judge.practice.workspace.drafts import get_cases, get_draft
from judge.web.context import learner, school


def show(slug: str) -> str:
    problem = get_problem(school(), learner(), slug, request.args.get("plan", ""))
    # Sent with the page, so that the editor opens on the draft without waiting for a request.
    data = {
        "learner": learner(),
        "problem": replace(problem, statement_html=""),
        "drafts": {
            language.name: get_draft(school(), learner(), slug, language.name)
            for language in problem.languages
        },
        "cases": get_cases(school(), learner(), slug),
    }
    summary = has_summary(school(), learner(), slug)
    posed_in = problem.study.interview
    return render_template(
        "workspace.html",
        problem=problem,
        data=data,
        show_topics=problem.study.solved or read_preferences(school(), learner()).show_topics,
        has_summary=summary,
        interview=get_interview(school(), learner(), posed_in) if posed_in else None,
        can_compare=can_compare(school(), slug),
        next_url=_next_url(problem.place),
    )


def _next_url(place: Place | None) -> str | None:
    """It names the plan, since the next problem may be in others too."""
    if place is None or place.next is None:
        return None
    return url_for("pages.workspace", slug=place.next.slug, plan=place.plan)
