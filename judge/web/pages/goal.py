"""The goal's form, and its forecast."""

from flask import render_template, request

from judge.practice.reports.goal import allowed_dates, find_goal
from judge.practice.reports.plans import followed_plans
from judge.study.schedule import MAX_MINUTES, MIN_MINUTES
from judge.web.context import learner, school


def show() -> str:
    return render_template(
        "goal.html",
        goal=find_goal(school(), learner()),
        plans=followed_plans(school(), learner()),
        asked_plan=request.args.get("plan"),
        dates=allowed_dates(school(), learner()),
        minutes=(MIN_MINUTES, MAX_MINUTES),
    )
