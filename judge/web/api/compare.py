"""Timing an accepted submission beside the editorial's approaches."""

from judge.grading.compare import Comparison
from judge.practice.judging import comparisons
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS
from judge.web.context import learner, school

area = Area("compare")


@area.call(
    "POST",
    "/submissions/<submission_id>/comparison",
    refusals={
        403: "A recall check is in progress.",
        409: "The submission is not accepted, or its problem has no inputs by size.",
        **JUDGE_REFUSALS,
    },
)
def compare_submission(submission_id: str) -> LongJob[Comparison]:
    """Time an accepted submission and the editorial's approaches on inputs of growing size."""
    return comparisons.compare(school(), learner(), submission_id)
