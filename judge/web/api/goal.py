"""A date to prepare for."""

from judge.practice.reports import goal
from judge.practice.reports.goal import Dropped, GoalChoice, GoalView
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("goal")


@area.call("GET", "/goal", refusals={404: "No goal is set."})
def get_goal() -> GoalView:
    """Get your goal and its forecast."""
    return goal.get_goal(school(), learner())


@area.call("PUT", "/goal", refusals={422: "The date has passed, or a field is out of range."})
def set_goal(body: GoalChoice) -> GoalView:
    """Set or replace your goal."""
    return goal.set_goal(school(), learner(), body)


@area.call("DELETE", "/goal")
def drop_goal() -> Dropped:
    """Drop your goal, and go back to the usual due dates."""
    return goal.drop_goal(school(), learner())
