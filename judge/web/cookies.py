"""The two cookies: the session, and the mark of a browser that has signed in before."""

from datetime import timedelta
from typing import TYPE_CHECKING

from flask import Response, after_this_request, request

from judge.web.context import school

if TYPE_CHECKING:
    from judge.accounts.sessions import Session

_SESSION = "knightschool"
_MARK = "knightschool-mark"
_MARK_LIFE = timedelta(days=365)


def session() -> str:
    return request.cookies.get(_name(_SESSION), "")


def mark() -> str:
    return request.cookies.get(_name(_MARK), "")


def keep(started: "Session") -> None:
    """Unless it is remembered, the session's cookie goes when the browser closes."""
    _set(_SESSION, started.code, started.life if started.remembered else None)
    keep_mark(started.mark)


def keep_mark(value: str) -> None:
    _set(_MARK, value, _MARK_LIFE)


def drop_session() -> None:
    _set(_SESSION, "", timedelta(0))


def _set(name: str, value: str, life: timedelta | None) -> None:
    @after_this_request
    def add(response: Response) -> Response:
        response.set_cookie(
            _name(name), value, life, secure=_is_secure(), httponly=True, samesite="Lax"
        )
        return response


def _name(name: str) -> str:
    # A browser lets no other host, not even a sibling domain, set a cookie with this prefix.
    return f"__Host-{name}" if _is_secure() else name


def _is_secure() -> bool:
    return request.is_secure or (school().settings.public_url or "").startswith("https:")
