"""Study plans."""

from judge.practice.reports import plans
from judge.practice.reports.plans import PlanList
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("plans")


@area.call("GET", "/plans")
def list_plans() -> PlanList:
    """List the study plans, each with its days and their problems."""
    return plans.list_plans(school(), learner())
