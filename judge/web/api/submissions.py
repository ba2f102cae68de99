"""Submitting code, and following it to its verdict."""

from flask import Response, after_this_request

from judge.practice.judging import submissions
from judge.practice.views import Submission, SubmissionPage
from judge.web.api.bodies import Body
from judge.web.api.parameters import BEFORE, IDEMPOTENCY_KEY, LIMIT, WAIT
from judge.web.api.routing import PREFIX, Area
from judge.web.api.waiting import permission_to_wait
from judge.web.context import learner, school

area = Area("submissions")

JUDGE_REFUSALS = {
    429: "The judge is busy. `Retry-After` says when to try again.",
    503: "This language cannot be judged here now.",
}


class Code(Body):
    language: str
    source: str


@area.call(
    "POST",
    "/problems/<slug>/submissions",
    WAIT,
    IDEMPOTENCY_KEY,
    status=201,
    refusals={409: "The key was used for a different submission.", **JUDGE_REFUSALS},
)
def submit(slug: str, body: Code, wait: float, idempotency_key: str | None) -> Submission:
    """Submit code to the whole suite. It is stored before this answers."""
    with permission_to_wait(wait > 0) as granted:
        submission = submissions.submit(
            school(),
            learner(),
            slug,
            body.language,
            body.source,
            key=idempotency_key,
            wait=wait if granted else 0,
        )

    @after_this_request
    def locate(response: Response) -> Response:
        response.headers["Location"] = f"{PREFIX}/submissions/{submission.id}"
        return response

    return submission


@area.call("GET", "/problems/<slug>/submissions", BEFORE, LIMIT)
def list_submissions(slug: str, before: str | None, limit: int) -> SubmissionPage:
    """List a problem's submissions, newest first."""
    return submissions.list_submissions(school(), learner(), slug, before, limit)


@area.call(
    "GET", "/submissions/<submission_id>", WAIT, refusals={403: "A recall check is hiding it."}
)
def get_submission(submission_id: str, wait: float) -> Submission:
    """Get a submission, with its progress or its verdict."""
    with permission_to_wait(wait > 0) as granted:
        wait = wait if granted else 0
        return submissions.get_submission(school(), learner(), submission_id, wait)


@area.call("DELETE", "/submissions/<submission_id>")
def cancel_submission(submission_id: str) -> Submission:
    """Cancel a submission that is not done yet. It does not count as an attempt."""
    return submissions.cancel(school(), learner(), submission_id)
