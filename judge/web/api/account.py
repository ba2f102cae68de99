"""The signed-in learner's own account: its name, its password, its API tokens and its end."""

from dataclasses import dataclass
from datetime import datetime

from judge.accounts import Account, erasing, people, sessions, tokens
from judge.accounts.erasing import Erased
from judge.web import cookies
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.api.session import BY_TOKEN, TOO_MANY
from judge.web.context import learner, registry, require_account, school
from judge.web.gate import require_session

area = Area("account")


class NameRequest(Body):
    name: str


class EraseRequest(Body):
    password: str


class PasswordRequest(Body):
    current: str
    password: str


class TokenRequest(Body):
    """`label` says what the token is for. It expires after `days` days, or never without them."""

    label: str
    days: int | None = None


@dataclass(frozen=True)
class Token:
    id: str
    label: str
    created: datetime
    expires: datetime | None


@dataclass(frozen=True)
class NewToken(Token):
    """`token` is given this once."""

    token: str


@dataclass(frozen=True)
class Tokens:
    tokens: list[Token]


@area.call("GET", "/account")
def get_account() -> Account:
    """Get your account."""
    return require_account()


@area.call("PATCH", "/account", refusals={403: BY_TOKEN, 409: "The name is taken."})
def rename_account(body: NameRequest) -> Account:
    """Change the name that you sign in with."""
    account = people.change(registry(), require_session().learner, name=body.name)
    with registry().read() as db:
        cookies.keep_mark(sessions.new_mark(registry(), db, account))
    return account


@area.call(
    "DELETE",
    "/account",
    refusals={
        403: f"`password` is wrong. {BY_TOKEN}",
        409: "You are the only admin.",
        429: TOO_MANY,
    },
)
def erase_account(body: EraseRequest) -> Erased:
    """Erase your account and your whole record, for good."""
    erased = erasing.erase_own(registry(), require_session(), body.password)
    school().pending.withdraw_all(erased.learner)
    cookies.drop_session()
    return erased


@area.call(
    "PUT", "/account/password", refusals={403: f"`current` is wrong. {BY_TOKEN}", 429: TOO_MANY}
)
def change_password(body: PasswordRequest) -> Account:
    """Change your password, which ends your other sessions."""
    started = sessions.change_password(
        registry(), require_session(), cookies.session(), body.current, body.password
    )
    cookies.keep(started)
    return started.account


@area.call("GET", "/account/tokens")
def list_tokens() -> Tokens:
    """List your API tokens."""
    held = tokens.held(registry(), learner())
    return Tokens([Token(each.id, each.label, each.created, each.expires) for each in held])


@area.call(
    "POST", "/account/tokens", status=201, refusals={403: BY_TOKEN, 409: "You have too many."}
)
def make_token(body: TokenRequest) -> NewToken:
    """Make an API token."""
    require_session()
    code, made = tokens.make(registry(), cookies.session(), body.label, body.days)
    return NewToken(made.id, made.label, made.created, made.expires, code)


@area.call("DELETE", "/account/tokens/<token_id>", refusals={403: BY_TOKEN})
def revoke_token(token_id: str) -> Tokens:
    """Revoke an API token, and list the rest."""
    tokens.revoke(registry(), require_session().learner, token_id)
    return list_tokens()
