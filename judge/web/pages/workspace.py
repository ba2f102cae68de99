"""The page where a problem is solved."""

from dataclasses import replace

from flask import render_template

from judge.practice.drafts import get_cases, get_draft
from judge.practice.problems import get_problem
from judge.practice.recall import has_summary
from judge.web.context import learner, school


def show(slug: str) -> str:
    problem = get_problem(school(), learner(), slug)
    # Sent with the page, so that the editor opens on the draft without waiting for a request.
    data = {
        "learner": learner(),
        "problem": replace(problem, statement_html=""),
        "drafts": {
            language.name: get_draft(school(), learner(), slug, language.name)
            for language in problem.languages
        },
        "cases": get_cases(school(), learner(), slug).cases,
    }
    summary = has_summary(school(), learner(), slug)
    return render_template("workspace.html", problem=problem, data=data, has_summary=summary)
