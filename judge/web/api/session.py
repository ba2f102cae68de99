"""The ways in and out: signing in, joining by invite, using a reset link and signing out."""

from flask import request

from judge.accounts import Account, invites, resets, sessions
from judge.accounts.limits import Visitor
from judge.accounts.sessions import Session
from judge.web import cookies
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import registry
from judge.web.gate import require_session

area = Area("session")

BY_TOKEN = "The call was made with an API token."
TOO_MANY = "Too many tries. Retry-After says how long to wait."


class SignInRequest(Body):
    """The session lasts 12 hours, or 30 days with `remember`."""

    name: str
    password: str
    remember: bool = False


class JoinRequest(Body):
    """`code` is the last part of the invite link."""

    code: str
    name: str
    password: str


class ResetRequest(Body):
    """`code` is the last part of the reset link."""

    code: str
    password: str


@area.call(
    "POST",
    "/session",
    refusals={401: "Wrong name or password.", 403: "The account is disabled.", 429: TOO_MANY},
)
def sign_in(body: SignInRequest) -> Account:
    """Sign in. The answer sets the session cookie."""
    visitor = Visitor(request.remote_addr or "", cookies.mark())
    started = sessions.sign_in(registry(), body.name, body.password, visitor, body.remember)
    return _enter(started)


@area.call("DELETE", "/session", refusals={403: BY_TOKEN})
def sign_out() -> Account:
    """End this session."""
    account = require_session()
    sessions.sign_out(registry(), cookies.session())
    cookies.drop_session()
    return account


@area.call(
    "POST",
    "/join",
    status=201,
    refusals={404: "The invite is not open.", 409: "The name is taken.", 429: TOO_MANY},
)
def join(body: JoinRequest) -> Account:
    """Make an account with an invite, and sign in."""
    return _enter(invites.join(registry(), body.code, body.name, body.password))


@area.call("POST", "/reset", refusals={404: "The link has expired or been used.", 429: TOO_MANY})
def reset_password(body: ResetRequest) -> Account:
    """Choose a new password with a reset link, and sign in."""
    return _enter(resets.use(registry(), body.code, body.password))


def _enter(started: Session) -> Account:
    if replaced := cookies.session():
        sessions.sign_out(registry(), replaced)
    cookies.keep(started)
    return started.account
