"""What the workspace saves by itself: the draft, and the learner's own Run cases."""

from pydantic import Field

from judge.practice import drafts
from judge.practice.views import Draft, SavedCases
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import learner, school
from judge.web.errors import StaleDraftError

area = Area("drafts")


class DraftRequest(Body):
    """`revision` is that of the draft which this one is based on: 0 for the first."""

    source: str
    revision: int = Field(ge=0, lt=2**31)


class CasesRequest(Body):
    """Each case is text as typed, and need not be valid yet."""

    cases: list[str]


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


@area.call("GET", "/problems/<slug>/cases")
def get_cases(slug: str) -> SavedCases:
    """Get your own Run cases."""
    return drafts.get_cases(school(), learner(), slug)


@area.call("PUT", "/problems/<slug>/cases")
def save_cases(slug: str, body: CasesRequest) -> SavedCases:
    """Replace your own Run cases."""
    return drafts.save_cases(school(), learner(), slug, body.cases)
