"""The stress test. Like a Run, it records nothing."""

from dataclasses import replace

from judge.dispatch import Kind
from judge.grading.stress import StressResult
from judge.practice import long_jobs
from judge.practice.long_jobs import LongJob
from judge.practice.school import School
from judge.practice.study import read_record, undiagnosed


def start(
    school: School, learner: str, slug: str, language: str, source: str
) -> LongJob[StressResult]:
    in_recall = read_record(school, learner, slug).recall
    job = school.job(learner, slug, language, source)
    started = long_jobs.start(school, Kind.STRESS, job, StressResult)
    return replace(started, shown=undiagnosed) if in_recall else started
