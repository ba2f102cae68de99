"""What the workspace saves by itself: the draft, its snapshots, and the learner's own cases."""

from pydantic import Field

from judge.practice.views import Draft, Kept, SavedCases, TypedCode
from judge.practice.workspace import drafts
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import learner, school
from judge.web.errors import StaleCasesError, StaleDraftError

area = Area("drafts")


class DraftRequest(Body):
    """`revision` is that of the draft which this one is based on: 0 for the first."""

    source: str
    revision: int = Field(ge=0, lt=2**31)


class SnapshotRequest(Body):
    """Code that is leaving the editor."""

    language: str
    source: str


class CasesRequest(Body):
    """Each case is text as typed, and need not be valid yet. `revision` is that of the cases which
    these are based on. Without it, they replace whatever is stored.
    """

    cases: list[str]
    revision: int | None = Field(default=None, ge=0, lt=2**31)


@area.call("GET", "/problems/<slug>/drafts/<language>")
def get_draft(slug: str, language: str) -> Draft:
    """Get the saved draft."""
    return drafts.get_draft(school(), learner(), slug, language)


@area.call(
    "PUT",
    "/problems/<slug>/drafts/<language>",
    refusals={409: ("The draft has changed since `revision`.", StaleDraftError)},
)
def save_draft(slug: str, language: str, body: DraftRequest) -> Draft:
    """Save the draft."""
    return drafts.save_draft(school(), learner(), slug, language, body.source, body.revision)


@area.call("POST", "/problems/<slug>/snapshots")
def keep_snapshot(slug: str, body: SnapshotRequest) -> Kept:
    """Keep unsubmitted code in the timeline."""
    return drafts.keep_snapshot(school(), learner(), slug, TypedCode(body.language, body.source))


@area.call("GET", "/problems/<slug>/cases")
def get_cases(slug: str) -> SavedCases:
    """Get your own Run cases."""
    return drafts.get_cases(school(), learner(), slug)


@area.call(
    "PUT",
    "/problems/<slug>/cases",
    refusals={409: ("The cases have changed since `revision`.", StaleCasesError)},
)
def save_cases(slug: str, body: CasesRequest) -> SavedCases:
    """Replace your own Run cases."""
    return drafts.save_cases(school(), learner(), slug, body.cases, body.revision)
