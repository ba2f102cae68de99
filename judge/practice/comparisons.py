"""Compare: time an accepted submission beside the editorial's approaches. It records nothing."""

from judge.dispatch import Kind
from judge.grading.compare import Comparison
from judge.grading.results import Verdict
from judge.practice import long_jobs
from judge.practice.errors import Conflict, Locked
from judge.practice.long_jobs import LongJob
from judge.practice.school import School
from judge.practice.study import read_record
from judge.practice.submissions import get_submission


def compare(school: School, learner: str, submission_id: str) -> LongJob[Comparison]:
    submission = get_submission(school, learner, submission_id)
    slug = submission.problem
    if read_record(school, learner, slug).recall:
        raise Locked(
            "A comparison names the editorial's approaches, so it is hidden during a recall "
            "check. Finish the check or give it up."
        )
    if submission.verdict is not Verdict.ACCEPTED:
        raise Conflict("Only an accepted submission can be compared.")
    if school.problem(slug).sizes is None:
        raise Conflict("This problem has no inputs by size, so there is nothing to plot.")
    job = school.job(learner, slug, submission.language, submission.source)
    return long_jobs.start(school, Kind.COMPARE, job, Comparison)
