"""Every problem's editorial, with its lock. None of their text is here, so nothing is read."""

from flask import render_template

from judge.practice.reports.problems import list_problems
from judge.web.context import learner, school


def show() -> str:
    return render_template("explanations.html", problems=list_problems(school(), learner()))
