"""A problem's timeline, and diffs between its attempts."""

from judge.practice.reports import timeline
from judge.practice.reports.timeline import AttemptDiff, Timeline
from judge.web.api.parameters import BEFORE, LIMIT
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("timeline")


@area.call(
    "GET",
    "/problems/<slug>/timeline",
    BEFORE,
    LIMIT,
    refusals={422: "`before` is not in this timeline."},
)
def get_timeline(slug: str, before: str | None, limit: int) -> Timeline:
    """List a problem's attempts, snapshots, hints, editorial readings and rounds, newest first."""
    return timeline.read_timeline(school(), learner(), slug, before, limit)


@area.call(
    "GET",
    "/submissions/<submission_id>/diff/<other_id>",
    refusals={403: "A recall check is hiding one of them."},
)
def diff_submissions(submission_id: str, other_id: str) -> AttemptDiff:
    """Show the lines that change from one submission's code to the other's."""
    return timeline.diff_attempts(school(), learner(), submission_id, other_id)
