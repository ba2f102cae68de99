"""The home page: what to do now."""

from flask import render_template

from judge.practice.interviews.showing import in_progress
from judge.practice.reports.plans import followed_plans
from judge.practice.reports.today import today
from judge.practice.tracking.tracked import list_tracked
from judge.web.context import learner, school


def show() -> str:
    found = today(school(), learner())
    plans = followed_plans(school(), learner()) if found.first_visit else []
    tracked = list_tracked(school(), learner()).problems
    return render_template(
        "today.html",
        today=found,
        interview=in_progress(school(), learner()),
        plans=plans,
        due_elsewhere=[each for each in tracked if each.is_due],
    )
