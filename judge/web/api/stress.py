"""Testing code against the reference on many inputs."""

from judge.grading.stress import StressResult
from judge.practice.judging import stress
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS, Code
from judge.web.context import learner, school

area = Area("stress")


@area.call("POST", "/problems/<slug>/stress", refusals=JUDGE_REFUSALS)
def stress_test(slug: str, body: Code) -> LongJob[StressResult]:
    """Test code against the reference, from small inputs to large. This is not an attempt."""
    return stress.start(school(), learner(), slug, body.language, body.source)
