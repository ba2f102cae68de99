"""The page of tracked problems."""

from flask import render_template

from judge.practice.tracking.tracked import list_tracked
from judge.web.context import learner, school


def show() -> str:
    return render_template("tracked.html", problems=list_tracked(school(), learner()).problems)
