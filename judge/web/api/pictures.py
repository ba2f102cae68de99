"""Drawing an input."""

from typing import Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator

from judge.practice.workspace import pictures
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import school

area = Area("pictures")


class PictureRequest(Body):
    """`case` is an array of arguments, or text as typed. `got` is an answer to draw too."""

    case: list[Any] | str
    got: Any = None

    @field_validator("case", mode="wrap")
    @classmethod
    def _name_the_shape(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError('a case is an array or text, as in [2, 1] or "5, 5"') from None


@area.call("POST", "/problems/<slug>/picture")
def draw(slug: str, body: PictureRequest) -> pictures.CasePicture:
    """Get the picture of one input, with a best answer on it. Nothing is recorded."""
    return pictures.draw(school(), slug, body.case, body.got)
