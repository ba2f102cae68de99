"""Compare: time an accepted submission beside the editorial's approaches. It records nothing."""

from judge.dispatch import kinds
from judge.grading.compare import Comparison
from judge.grading.results import Verdict
from judge.practice.judging import long_jobs
from judge.practice.judging.long_jobs import LongJob
from judge.practice.judging.submissions import get_submission
from judge.practice.learning.study import read_record, require
from judge.practice.school import School
from judge.refusals import Conflict


def can_compare(school: School, slug: str) -> bool:
    """Whether the problem has inputs by size, without which there is nothing to plot."""
    return school.problem(slug).has_sizes


def compare(school: School, learner: str, submission_id: str) -> LongJob[Comparison]:
    submission = get_submission(school, learner, submission_id)
    slug = submission.problem
    require(read_record(school, learner, slug), "compare")
    if submission.verdict is not Verdict.ACCEPTED:
        raise Conflict("Only an accepted submission can be compared.")
    if not can_compare(school, slug):
        raise Conflict("This problem has no inputs by size, so there is nothing to plot.")
    job = school.job(learner, slug, submission.language, submission.source)
    return long_jobs.start(school, kinds.COMPARE, job, None)
