"""Turns the dataclasses of `judge.practice` into JSON."""

import dataclasses
import json
from datetime import UTC, date, datetime
from enum import Enum
from typing import Any

from flask.json.provider import JSONProvider
from pydantic import BaseModel


class ViewJSON(JSONProvider):
    """Serves the API and templates' `tojson` alike. Flask's own writes times as HTTP dates."""

    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return json.dumps(obj, default=_plain, separators=(",", ":"))

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        return json.loads(s)


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat().replace("+00:00", "Z")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, BaseModel):
        return dict(value)
    if isinstance(value, Enum):
        return value.value
    raise TypeError(f"{type(value).__name__} has no JSON form")
