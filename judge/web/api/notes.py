"""A learner's notes: saving and previewing them."""

from pydantic import Field

from judge.catalog.prose.untrusted import Preview
from judge.practice.views import Draft
from judge.practice.workspace import notes
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import learner, school
from judge.web.errors import StaleDraftError

area = Area("notes")

_HIDDEN = "A recall check is in progress."


class PreviewRequest(Body):
    """`source` is Markdown, of at most 64 KiB."""

    source: str


class NoteRequest(PreviewRequest):
    """`revision` is that of the note which this one is based on: 0 for the first."""

    revision: int = Field(ge=0, lt=2**31)


@area.call("GET", "/problems/<slug>/notes", refusals={403: _HIDDEN})
def get_note(slug: str) -> Draft:
    """Get your note on a problem."""
    return notes.get_note(school(), learner(), slug)


@area.call(
    "PUT",
    "/problems/<slug>/notes",
    refusals={403: _HIDDEN, 409: ("The note has changed since `revision`.", StaleDraftError)},
)
def save_note(slug: str, body: NoteRequest) -> Draft:
    """Save your note on a problem."""
    return notes.save_note(school(), learner(), slug, body.source, body.revision)


@area.call("POST", "/notes/preview")
def preview_note(body: PreviewRequest) -> Preview:
    """Format Markdown as a note. Nothing is saved."""
    return notes.preview_note(body.source)
