"""Mock interviews."""

from typing import Annotated, Literal

from flask import request
from pydantic import Field

from judge.grading.compare import Comparison
from judge.practice.interview_log.stored import MAX_MINUTES, MAX_PROBLEMS, Cost
from judge.practice.interviews import debrief, showing, sitting
from judge.practice.interviews.views import Interview, InterviewList
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS
from judge.web.context import learner, school

area = Area("interviews")

_ONE = "/interviews/<interview_id>"


class InterviewWish(Body):
    """`problems` is a count. `difficulty` and `plan` narrow the choice."""

    problems: Annotated[int, Field(ge=1, le=MAX_PROBLEMS)]
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES)]
    difficulty: Literal["easy", "medium", "hard"] | None = None
    plan: str | None = None


class CostStatement(Body):
    time: Cost
    space: Cost


@area.call("POST", "/interviews", status=201, refusals={409: "One is already in progress."})
def start_interview(body: InterviewWish) -> Interview:
    """Start a mock interview."""
    return get_interview(sitting.start(school(), learner(), sitting.Wish(**dict(body))))


@area.call("GET", "/interviews")
def list_interviews() -> InterviewList:
    """List your interviews, newest first."""
    return showing.list_interviews(school(), learner())


@area.call("GET", _ONE)
def get_interview(interview_id: str) -> Interview:
    """Get an interview, with its debrief once it is over."""
    return showing.get_interview(school(), learner(), interview_id)


@area.call("DELETE", _ONE)
def end_interview(interview_id: str) -> Interview:
    """End an interview early. Ending it again changes nothing."""
    sitting.end(school(), learner(), interview_id)
    return get_interview(interview_id)


@area.call("POST", f"{_ONE}/problems/<slug>/visits")
def turn_to_problem(interview_id: str, slug: str) -> Interview:
    """Note that you have turned to a problem, so that the time from now on goes to it."""
    sitting.turn_to(school(), learner(), interview_id, slug)
    return get_interview(interview_id)


@area.call(
    "PUT",
    f"{_ONE}/problems/<slug>/cost",
    refusals={409: "No submission has been accepted, or the interview is over."},
)
def state_cost(interview_id: str, slug: str, body: CostStatement) -> Interview:
    """State the time and space of your latest accepted submission."""
    sitting.state_cost(school(), learner(), interview_id, slug, body.time, body.space)
    return get_interview(interview_id)


@area.call(
    "POST",
    f"{_ONE}/problems/<slug>/growth",
    refusals={
        403: "An interview or a recall check hides Compare.",
        409: "No submission was accepted, or the problem has no inputs by size.",
        **JUDGE_REFUSALS,
    },
)
def measure_growth(interview_id: str, slug: str) -> LongJob[Comparison]:
    """Measure how the accepted submission's time grows, and keep the finding for the debrief."""
    return debrief.measure(school(), learner(), interview_id, slug)


@area.blueprint.before_app_request
def end_overdue_interviews() -> None:
    if request.endpoint not in (None, "static") and request.blueprint != "health":
        school().end_overdue_interviews()
