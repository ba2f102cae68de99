"""Every failure becomes problem+json (RFC 9457) for programs, or the error page for people."""

from dataclasses import dataclass
from http import HTTPStatus

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed

from judge import refusals
from judge.catalog import ProblemError
from judge.catalog.errors import BROKEN
from judge.practice.views import Draft, SavedCases
from judge.practice.workspace.revisions import StaleDraft
from judge.web.context import school

PROBLEM_JSON = "application/problem+json"
_STORAGE_FAILED = "The server cannot use its database now; its log says why. Try again shortly."

_STATUSES: dict[type, int] = {
    refusals.PracticeError: 400,
    refusals.SignInNeeded: 401,
    refusals.Denied: 403,
    refusals.Locked: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.TooLarge: 413,
    refusals.InvalidInput: 422,
    refusals.QueueFull: 429,
    refusals.TooManyTries: 429,
    refusals.Unavailable: 503,
    refusals.StorageAway: 503,
    refusals.StorageError: 507,
}


@dataclass(frozen=True)
class Error:
    """`detail` names the cause, and what to do about it."""

    status: int
    title: str
    detail: str


@dataclass(frozen=True)
class StaleDraftError(Error):
    """`current` is the stored draft."""

    current: Draft


@dataclass(frozen=True)
class StaleCasesError(Error):
    """`current` holds the stored cases."""

    current: SavedCases


def install(app: Flask) -> None:
    app.register_error_handler(refusals.PracticeError, refused)
    app.register_error_handler(ProblemError, _broken)
    app.register_error_handler(HTTPException, _failed)


def refused(error: refusals.PracticeError) -> Response:
    status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    title = HTTPStatus(status).phrase
    if isinstance(error, refusals.StorageError):
        current_app.logger.error("%s", error)
        if school().settings.accounts:
            # The cause names folders, hosts and users, and a stranger may be asking.
            return _answer(Error(status, title, _STORAGE_FAILED))
    if isinstance(error, StaleDraft):
        if isinstance(error.current, SavedCases):
            return _answer(StaleCasesError(status, title, str(error), error.current))
        return _answer(StaleDraftError(status, title, str(error), error.current))
    response = _answer(Error(status, title, str(error)))
    if isinstance(error, refusals.QueueFull | refusals.TooManyTries):
        response.headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, refusals.SignInNeeded):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _broken(error: ProblemError) -> Response:
    current_app.logger.error("%s", error)
    return _answer(Error(500, "Broken problem", BROKEN))


def _failed(error: HTTPException) -> Response:
    response = _answer(Error(error.code or 500, error.name, _describe(error)))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _describe(error: HTTPException) -> str:
    if error.description != type(error).description:
        return str(error.description)
    path = request.path[:200]
    if isinstance(error, InternalServerError):
        return "Knight School hit a fault of its own. Try again; the server's log has the cause."
    if isinstance(error, MethodNotAllowed):
        methods = ", ".join(sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"}))
        return f"{path} does not take {request.method[:20]}. Use {methods}."
    if error.code == 404:
        where = " /api/v1/openapi.json lists every call." if for_a_program() else ""
        return f"There is nothing at {path}.{where}"
    return str(error.description)


def for_a_program() -> bool:
    return request.path.startswith("/api/") or request.path in ("/api", "/healthz", "/metrics")


def _answer(error: Error) -> Response:
    if not for_a_program():
        page = render_template(
            "error.html", status=error.status, title=error.title, detail=error.detail
        )
        return make_response(page, error.status)
    response = jsonify(error)
    response.status_code = error.status
    response.content_type = PROBLEM_JSON
    return response
