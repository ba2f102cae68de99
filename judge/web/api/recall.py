"""What to do today, and what a workspace needs to follow a recall check."""

from datetime import datetime

from flask import abort, request

from judge.practice.reports import recall
from judge.practice.reports.recall import RecallStatus, RecallSummary
from judge.practice.reports.today import Stamp, Today, stamp, today
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("recall")


@area.call("GET", "/today")
def get_today() -> Today:
    """Get the recall checks in progress, what is due, and the next new problem."""
    return today(school(), learner())


@area.call("GET", "/today/stamp")
def get_stamp() -> Stamp:
    """Get a stamp by which an open page can tell that it is out of date."""
    return stamp(school(), learner())


@area.call("GET", "/problems/<slug>/recall")
def get_recall(slug: str) -> RecallStatus:
    """Get when the open recall check started."""
    return recall.status(school(), learner(), slug)


@area.call(
    "GET", "/problems/<slug>/recall/summary", refusals={403: "A recall check is in progress."}
)
def get_recall_summary(slug: str) -> RecallSummary:
    """Get how the last recall check ended."""
    return recall.summary(school(), learner(), slug)


@area.blueprint.before_app_request
def refuse_a_stale_slot() -> None:
    """A page from before a check began or ended must not save its text over the other draft."""
    slot, slug = request.headers.get("Draft-Slot"), (request.view_args or {}).get("slug")
    if slot is None or slug is None:
        return
    try:
        meant = None if slot == "draft" else datetime.fromisoformat(slot.removeprefix("recall/"))
    except ValueError:
        abort(400, 'Draft-Slot must be "draft", or "recall/" and the time that the check started.')
    if meant != recall.status(school(), learner(), slug).started:
        abort(412, "A recall check has started or ended since this page was loaded.")
