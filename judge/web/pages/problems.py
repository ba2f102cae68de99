"""The problem list."""

from flask import render_template

from judge.practice.problems import list_problems
from judge.web.context import learner, school


def show() -> str:
    problems = list_problems(school(), learner())
    return render_template(
        "problems.html",
        problems=problems,
        topics=sorted({topic for row in problems for topic in row.topics}, key=str.casefold),
        broken=school().catalog.broken,
    )
