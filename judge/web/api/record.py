"""Export and import. These calls carry files, so they read and answer for themselves."""

from typing import Any

from flask import Response, jsonify, request
from werkzeug.exceptions import RequestEntityTooLarge

from judge.practice.preferences import read_today
from judge.practice.transfer import Imported, RecordFile, guarded, quota
from judge.web.api.parameters import RequestOption
from judge.web.api.routing import Area, Operation
from judge.web.context import learner, school

area = Area("record")

_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv"}


def _format(text: str) -> str:
    if text not in _MEDIA_TYPES:
        raise ValueError(text)
    return text


FORMAT = RequestOption(
    "format",
    "query",
    "`csv` gives the study table, as text/csv, instead of the record.",
    "json or csv",
    {"type": "string", "enum": list(_MEDIA_TYPES), "default": "json"},
    _format,
)


def export_record() -> Response:
    """Download your whole record, or the study table."""
    kind = str(FORMAT.read())
    export, name = (
        (guarded.export_table, "study") if kind == "csv" else (guarded.export_record, "record")
    )
    return download(export(school(), learner()), name, kind)


def download(content: bytes, name: str, kind: str) -> Response:
    response = Response(content, mimetype=_MEDIA_TYPES[kind])
    today = read_today(school(), learner())
    filename = f"knightschool-{name}-{today}.{kind}"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response


def import_record() -> Response:
    """Merge an exported record into yours. A file that is refused changes nothing."""
    request.max_content_length, too_large = quota.largest_file(school().settings.import_quota)
    try:
        return jsonify(guarded.import_record(school(), learner(), request.stream))
    except RequestEntityTooLarge:
        raise RequestEntityTooLarge(too_large) from None


# Described like a `Body`, but never read as one.
_FILE: Any = RecordFile
_LOCKED = {403: "A recall check is in progress."}
_REFUSED = {
    409: "The file cannot be joined with what is here.",
    413: "The file is too large, or past the import quota.",
    422: "The file is damaged, not a record, or from a newer release.",
    503: "Another import is under way.",
}
area.add(
    "/record", export_record, Operation("GET", 200, None, RecordFile, (FORMAT,), _LOCKED, None)
)
area.add("/record", import_record, Operation("POST", 200, _FILE, Imported, (), _REFUSED, None))
