"""Tracked problems: their own page, and what Today and Progress show of them."""

from flask import render_template

from judge.practice.tracking.tracked import TrackedProblem, list_tracked
from judge.web.context import learner, school


def show() -> str:
    return render_template("tracked.html")


def tracked_problems() -> tuple[TrackedProblem, ...]:
    """For the templates in `tracked/`, so that a page needs only to include one."""
    return list_tracked(school(), learner()).problems
