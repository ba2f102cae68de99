"""With accounts on, finds out who is asking, and turns strangers away from all but a few routes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

from flask import Flask, g, redirect, request
from werkzeug import Response

from judge.refusals import Denied, SignInNeeded, StorageError
from judge.store import IntegrityError
from judge.web import cookies
from judge.web.context import account, learner, registry, require_account
from judge.web.errors import for_a_program, refused

if TYPE_CHECKING:
    from judge.accounts import Account

PUBLIC = frozenset(
    {
        "static",
        "health.healthz",
        "accounts.sign_in",
        "accounts.join",
        "accounts.reset",
        "api_session.sign_in",
        "api_session.join",
        "api_session.reset_password",
    }
)
# A page names the learner that it was made for, as the browser's cookie may since have changed.
_PAGE_OWNER = "Knightschool-Learner"


def install(app: Flask, accounts: bool) -> None:
    app.before_request(_admit if accounts else _refuse_pages_of_accounts)
    if accounts:
        app.register_error_handler(IntegrityError, _erased_meanwhile)


def would_admit(app: Flask, headers: Mapping[str, str]) -> bool:
    """For a server that has read only the headers of a request, named as in WSGI."""
    environ = {f"HTTP_{name}": value for name, value in headers.items()}
    # Taken on trust, since it only decides which cookie is looked at.
    secure = headers.get("X_FORWARDED_PROTO", "").endswith("https")
    environ |= {"REQUEST_METHOD": "GET", "wsgi.url_scheme": "https" if secure else "http"}
    with app.request_context(environ):
        try:
            return identify() is not None
        except StorageError:
            return False


def identify() -> "Account | None":
    """A request with a token is judged by that alone."""
    if (token := _token()) is not None:
        return registry().holder("token", token)
    code = cookies.session()
    return registry().holder("session", code) if code else None


def require_session() -> "Account":
    """For what changes an account: a leaked token must not lead to more than itself."""
    if _token() is not None:
        raise Denied("An API token cannot manage accounts. Sign in with your password.")
    return require_account()


def _token() -> str | None:
    # Any other scheme is meant for a proxy in front.
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _admit() -> Response | None:
    if request.endpoint in PUBLIC:
        return None
    found = identify()
    if found is None:
        if _token() is not None:
            raise SignInNeeded(
                "This API token is unknown, expired or revoked. Make one on the Account page."
            )
        if _PAGE_OWNER in request.headers:
            raise SignInNeeded("You are signed out.")
        if for_a_program() or request.method not in ("GET", "HEAD"):
            require_account()
        return redirect(_sign_in_address())
    if request.headers.get(_PAGE_OWNER, found.learner) != found.learner:
        raise SignInNeeded("Someone else has signed in on this browser.")
    g.account = found
    return None


def _erased_meanwhile(error: IntegrityError) -> Response:
    """A write that was admitted just before its account was erased has no learner to belong to."""
    if account() is None or identify() is not None:
        raise error
    return refused(SignInNeeded("This account has been erased."))


def _refuse_pages_of_accounts() -> None:
    if request.headers.get(_PAGE_OWNER, learner()) != learner():
        raise SignInNeeded("This page is an account's, and accounts are now off. Reload it.")


def _sign_in_address() -> str:
    here = quote(request.path)
    if request.query_string:
        here += f"?{quote(request.query_string, safe='%&=+')}"
    return "/sign-in" if here == "/" else f"/sign-in?next={quote(here)}"
