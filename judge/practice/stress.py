"""The stress test. Like a Run, it records nothing."""

from judge.dispatch import Kind
from judge.grading.stress import StressResult
from judge.practice import long_jobs
from judge.practice.long_jobs import LongJob
from judge.practice.school import School


def start(
    school: School, learner: str, slug: str, language: str, source: str
) -> LongJob[StressResult]:
    return long_jobs.start(school, Kind.STRESS, slug, language, source, StressResult)
