"""Importing earlier work. These calls carry files, so they read and answer for themselves."""

from base64 import b64decode
from typing import Any, cast

from flask import Response, jsonify, request
from pydantic import Field
from werkzeug.exceptions import RequestEntityTooLarge

from judge.practice.judging.long_jobs import LongJob
from judge.practice.transfer.earlier import limits
from judge.practice.transfer.earlier.dates import Order
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.importing import HistoryImport, preview
from judge.practice.transfer.earlier.report import HistoryReport
from judge.practice.transfer.pacing import turn
from judge.refusals import Conflict, InvalidInput, StorageError, TooLarge, Unavailable
from judge.web.api.bodies import Body, read_body
from judge.web.api.routing import Area, Operation
from judge.web.api.streaming import Line, follow
from judge.web.context import learner, school

area = Area("history")
# Five of JSON's own, and room for some in a path.
_MARKS_PER_FILE = 12


class SentFile(Body):
    path: str = Field(description="With its folders, which help to tell its problem.")
    data: str = Field(description="Its bytes, in base64.")


class SentHistory(Body):
    files: list[SentFile] = Field(fail_fast=True)
    dates: Order | None = Field(None, description="How to read a date such as 03/09/2026.")


class _StreamedImport(HistoryImport):
    def wait(self, seconds: float | None = None) -> HistoryReport | None:
        try:
            return super().wait(seconds)
        except (Conflict, StorageError, TooLarge) as error:
            # The one kind of error that a stream can still tell of, once it has begun.
            if seconds is None:
                raise
            raise Unavailable(str(error)) from None


def preview_history() -> Response:
    """See what importing old solutions, notes and spreadsheets would add. Nothing changes."""
    return jsonify(preview(school(), learner(), *_sent()))


def import_history() -> Response:
    """Judge old solutions, and import them with notes and spreadsheets."""
    sent = _sent()
    return follow(lambda: cast(LongJob[Any], _StreamedImport(school(), learner(), *sent)))


def _sent() -> tuple[list[File], Order | None]:
    with turn(learner()):
        body = _body()
        return [_decoded(file) for file in body.files], body.dates


def _body() -> SentHistory:
    request.max_content_length = limits.MAX_REQUEST_BYTES
    try:
        # Counted first, since parsing makes an object of each. Base64 has none of them.
        if sum(map(request.get_data().count, b"[{,:")) > _MARKS_PER_FILE * limits.MAX_FILES:
            raise limits.too_much(limits.TOO_MANY_FILES)
        return read_body(SentHistory)
    except RequestEntityTooLarge:
        raise limits.too_much(limits.TOO_MANY_BYTES) from None


def _decoded(file: SentFile) -> File:
    try:
        return File(file.path, b64decode(file.data, validate=True))
    except ValueError:
        raise InvalidInput(f"The data of {file.path[:200]!r} is not base64.") from None


_REFUSED = {
    409: "A recall check hides one of the problems, or the history does not fit the record.",
    413: "The files are past a limit.",
    422: "A spreadsheet or zip is damaged, or a date is ambiguous.",
    503: "Other imports are under way.",
}
_UNJUDGED = {
    429: "The judge is busy.",
    503: "Other imports are under way, or a solution could not be judged.",
}
area.add(
    "/history/preview",
    preview_history,
    Operation("POST", 200, SentHistory, HistoryReport, (), _REFUSED, None),
)
area.add(
    "/history",
    import_history,
    Operation(
        "POST", 200, SentHistory, HistoryReport, (), _REFUSED | _UNJUDGED, Line[HistoryReport]
    ),
)
