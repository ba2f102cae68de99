"""The stress test. Like a Run, it records nothing."""

from dataclasses import replace

from judge.dispatch import kinds
from judge.grading.stress import StressResult
from judge.practice.judging import long_jobs
from judge.practice.judging.long_jobs import LongJob
from judge.practice.learning.study import as_shown, read_record, require
from judge.practice.school import School


def start(
    school: School, learner: str, slug: str, language: str, source: str
) -> LongJob[StressResult]:
    record = read_record(school, learner, slug)
    require(record, "stress")
    job = school.job(learner, slug, language, source)
    started = long_jobs.start(school, kinds.STRESS, job, None)
    return replace(started, shown=lambda result: as_shown(record, result))
