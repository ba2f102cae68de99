"""Problems that are not installed, which a learner follows all the same."""

from typing import Literal

from judge.practice.tracking import tracked
from judge.practice.tracking.tracked import TrackedList, TrackedProblem
from judge.practice.views import Draft
from judge.study import Rating
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("tracked")


class ToTrack(Body):
    title: str
    link: str | None = None


class SelfRating(Body):
    rating: Literal["again", "hard", "good", "easy"]


class TrackedNote(Body):
    source: str
    revision: int


@area.call("GET", "/tracked")
def list_tracked() -> TrackedList:
    """List the problems that you track."""
    return tracked.list_tracked(school(), learner())


@area.call("POST", "/tracked", refusals={409: "It is installed, or you track too many."})
def track(body: ToTrack) -> TrackedProblem:
    """Track a problem, or change the link of one that you track."""
    return tracked.track(school(), learner(), body.title, body.link)


@area.call("DELETE", "/tracked/<slug>")
def untrack(slug: str) -> TrackedList:
    """Stop tracking a problem. Its note and reviews are kept."""
    return tracked.untrack(school(), learner(), slug)


@area.call("POST", "/tracked/<slug>/reviews")
def rate_tracked(slug: str, body: SelfRating) -> TrackedProblem:
    """Rate a review that you did elsewhere. Only the day's first rating counts."""
    return tracked.rate(school(), learner(), slug, Rating(body.rating))


@area.call("GET", "/tracked/<slug>/notes")
def get_tracked_note(slug: str) -> Draft:
    """Get your note on a tracked problem."""
    return tracked.get_note(school(), learner(), slug)


@area.call("PUT", "/tracked/<slug>/notes", refusals={409: "The note has changed since."})
def save_tracked_note(slug: str, body: TrackedNote) -> Draft:
    """Save your note on a tracked problem."""
    return tracked.save_note(school(), learner(), slug, body.source, body.revision)
