"""The query parameters and headers that calls take."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from flask import request
from werkzeug.exceptions import BadRequest

from judge.practice.judging.submissions import MAX_PAGE
from judge.practice.workspace.note_search import MAX_QUERY_LENGTH
from judge.web.limits import MAX_WAIT_SECONDS

_KEY = "[ -~]{1,200}"


@dataclass(frozen=True)
class RequestOption:
    """`parse` raises ValueError for text that is not what `expects` describes."""

    name: str
    place: Literal["query", "header"]
    purpose: str
    expects: str
    schema: Mapping[str, object]
    parse: Callable[[str], object]

    @property
    def argument(self) -> str:
        return self.name.lower().replace("-", "_")

    def read(self) -> object:
        text = (request.args if self.place == "query" else request.headers).get(self.name)
        if text is None:
            return self.schema.get("default")
        try:
            return self.parse(text)
        except ValueError:
            raise BadRequest(f'"{self.name}" must be {self.expects}, not {text[:40]!r}.') from None


def _seconds(text: str) -> float:
    if not 0 <= (seconds := float(text)) < math.inf:
        raise ValueError(text)
    return min(seconds, MAX_WAIT_SECONDS)


def _page_size(text: str) -> int:
    if not 1 <= (size := int(text)) <= MAX_PAGE:
        raise ValueError(text)
    return size


def _token(text: str) -> str:
    if not re.fullmatch(_KEY, text):
        raise ValueError(text)
    return text


WAIT = RequestOption(
    "wait",
    "query",
    f"Answer once the verdict is in, or after this long ({MAX_WAIT_SECONDS} s at most).",
    "a number of seconds, 0 or more",
    {"type": "number", "minimum": 0, "default": 0},
    _seconds,
)
LIMIT = RequestOption(
    "limit",
    "query",
    "How many to list.",
    f"a whole number from 1 to {MAX_PAGE}",
    {"type": "integer", "minimum": 1, "maximum": MAX_PAGE, "default": 20},
    _page_size,
)
BEFORE = RequestOption(
    "before",
    "query",
    "The `next` of the previous page.",
    'the "next" of an earlier answer',
    {"type": "string", "pattern": f"^{_KEY}$"},
    _token,
)
SEARCH = RequestOption(
    "q",
    "query",
    "Words that must all match: of a title or a topic, initials such as BFS, or a LeetCode number.",
    "text",
    {"type": "string", "maxLength": MAX_QUERY_LENGTH, "default": ""},
    str,
)
IDEMPOTENCY_KEY = RequestOption(
    "Idempotency-Key",
    "header",
    "Sending the same key again gives the first submission instead of making another.",
    "1 to 200 printable ASCII characters",
    {"type": "string", "pattern": f"^{_KEY}$"},
    _token,
)
