"""Reads a request's JSON, and says exactly what is wrong with it."""

import json
import math
from typing import Annotated, Any, NoReturn, TypeVar

from flask import request
from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnprocessableEntity

from judge.web.limits import MAX_BODY_BYTES, MAX_JSON_DEPTH

_MAX_DIGITS = 100
_TOO_DEEP = f"The JSON is nested more than {MAX_JSON_DEPTH} levels deep."


class Body(BaseModel):
    # Lax mode would take `true` for 1. Deferring keeps schema building out of start-up.
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


def one_complaint(text: str) -> WrapValidator:
    """For a union, each of whose members would otherwise complain."""

    def check(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(text) from None

    return WrapValidator(check)


Case = Annotated[
    list[Any] | str, one_complaint('a case is an array or text, as in [2, 1] or "5, 5"')
]
B = TypeVar("B", bound=BaseModel)


def read_body(model: type[B]) -> B:
    """The body as `model`, whatever its Content-Type: the guards are what stop foreign forms."""
    try:
        data = request.get_data(cache=False)
    except RequestEntityTooLarge:
        raise RequestEntityTooLarge(
            f"The request body is over {MAX_BODY_BYTES // 1024} KiB. Send a shorter source, "
            "or fewer and smaller cases."
        ) from None
    value = _parse(data) if data.strip() else None
    if not isinstance(value, dict):
        fields = ", ".join(f'"{name}"' for name in model.model_fields)
        cause = "is not a JSON object" if data.strip() else "is empty"
        raise BadRequest(f"The request body {cause}. Send a JSON object with {fields}.")
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise UnprocessableEntity(_explain(error, model)) from None


def _parse(data: bytes) -> Any:
    try:
        # Given bytes, `loads` also reads a BOM and UTF-16, as Windows tools write them.
        value = json.loads(data, parse_int=_integer, parse_float=_float, parse_constant=_constant)
    except UnicodeDecodeError as error:
        raise BadRequest(
            f"The request body is not valid {error.encoding.upper()} at byte {error.start}. "
            "Send JSON encoded as UTF-8."
        ) from None
    except json.JSONDecodeError as error:
        raise BadRequest(
            f"The request body is not valid JSON: {error.msg.removesuffix(' at')} "
            f"at line {error.lineno}, column {error.colno}."
        ) from None
    except RecursionError:
        raise BadRequest(_TOO_DEEP) from None
    _check_storable(value, 1)
    return value


def _integer(text: str) -> int:
    if len(text) > _MAX_DIGITS:
        raise BadRequest(f"The JSON holds an integer of more than {_MAX_DIGITS} digits.")
    return int(text)


def _float(text: str) -> float:
    if math.isinf(number := float(text)):
        raise BadRequest(f"The JSON holds a number that is too large: {text[:40]}.")
    return number


def _constant(text: str) -> NoReturn:
    raise BadRequest(f"The request body is not valid JSON: {text} is not a JSON number.")


def _check_storable(value: Any, depth: int) -> None:
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError as error:
            raise BadRequest(
                f"The JSON holds a lone surrogate, \\u{ord(value[error.start]):04x}, which is "
                "half of a character. Remove it, or send the whole character."
            ) from None
    elif isinstance(value, list | dict):
        if depth > MAX_JSON_DEPTH:
            raise BadRequest(_TOO_DEEP)
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_storable(item, depth + 1)


def _explain(error: ValidationError, model: type[BaseModel]) -> str:
    sentences = []
    for fault in error.errors()[:3]:
        name, *within = fault["loc"]
        field = str(name)[:60] + "".join(f"[{step}]" for step in within if isinstance(step, int))
        if fault["type"] == "missing":
            sentences.append(f'"{field}" is missing.')
        elif fault["type"] == "extra_forbidden":
            sentences.append(f'"{field}" is not a field: use {", ".join(model.model_fields)}.')
        else:
            sentences.append(f'"{field}": {fault["msg"].removeprefix("Value error, ")}.')
    return " ".join(sentences)
