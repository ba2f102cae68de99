"""Drawing an input."""

from typing import Any

from judge.practice.workspace import pictures
from judge.web.api.bodies import Body, Case
from judge.web.api.routing import Area
from judge.web.context import school

area = Area("pictures")


class PictureRequest(Body):
    """`case` is an array of arguments, or text as typed. `got` is an answer to draw too."""

    case: Case
    got: Any = None


@area.call("POST", "/problems/<slug>/picture")
def draw(slug: str, body: PictureRequest) -> pictures.CasePicture:
    """Get the picture of one input, with a best answer on it. Nothing is recorded."""
    return pictures.draw(school(), slug, body.case, body.got)
