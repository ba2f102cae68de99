"""A study plan, day by day."""

from flask import abort, render_template, request

from judge.practice.reports.plans import list_plans
from judge.web.context import learner, school


def show() -> str:
    found = list_plans(school(), learner())
    if name := request.args.get("plan"):
        plan = next((plan for plan in found.plans if plan.slug == name), None)
        if plan is None:
            abort(404, f"There is no study plan called {name[:80]!r}.")
    else:
        # The one that Today follows.
        plan = min(found.plans, key=lambda plan: plan.next is None, default=None)
    return render_template("plan.html", plan=plan, plans=found.plans, broken=found.broken)
