"""The home page: what to do now."""

from flask import render_template

from judge.practice.today import today
from judge.web.context import learner, school


def show() -> str:
    return render_template("today.html", today=today(school(), learner()))
