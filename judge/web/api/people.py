"""For admins: accounts, resets and invites."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import request

from judge import addresses
from judge.accounts import Account, Invite, erasing, invites, people, resets
from judge.accounts.erasing import Erased
from judge.accounts.people import Person
from judge.refusals import Conflict
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import registry, require_admin, school
from judge.web.gate import require_session

area = Area("people")

_REFUSED = {403: "You are not an admin, or tried a change with an API token."}


class PersonRequest(Body):
    """What is left out stays as it is."""

    admin: bool | None = None
    disabled: bool | None = None
    name: str | None = None


class InviteRequest(Body):
    """The link makes up to `uses` accounts, within `days` days."""

    uses: int = invites.USES
    days: int = invites.DAYS
    label: str = ""


@dataclass(frozen=True)
class People:
    people: list[Person]


@dataclass(frozen=True)
class Invites:
    invites: list[Invite]


@dataclass(frozen=True)
class Link:
    """It is given this once."""

    link: str


@dataclass(frozen=True)
class InviteLink(Link):
    """`id` is that of the invite."""

    id: str


@area.blueprint.before_request
def _admins_only() -> None:
    require_admin()
    if request.method not in ("GET", "HEAD"):
        require_session()


@area.call("GET", "/people", refusals=_REFUSED)
def list_people() -> People:
    """List every account."""
    return People(people.everyone(registry()))


@area.call(
    "PATCH",
    "/people/<learner>",
    refusals=_REFUSED | {409: "No admin would be left, or the name is taken."},
)
def change_person(learner: str, body: PersonRequest) -> Account:
    """Rename an account, make it an admin or not, or disable or enable it."""
    return people.change(registry(), learner, body.admin, body.disabled, body.name)


@area.call("DELETE", "/people/<learner>", refusals=_REFUSED | {409: "The account is your own."})
def erase_person(learner: str) -> Erased:
    """Erase an account and its whole record, for good."""
    if learner == require_session().learner:
        raise Conflict("Erase your own account on the Account page.")
    erased = erasing.erase(registry(), learner)
    school().pending.withdraw_all(learner)
    return erased


@area.call(
    "POST",
    "/people/<learner>/reset",
    status=201,
    refusals=_REFUSED | {409: "The account is disabled, or your own."},
)
def reset_person(learner: str) -> Link:
    """End an account's password, sessions and tokens, and make a link that sets a new password."""
    if learner == require_session().learner:
        raise Conflict("Change your own password on the Account page.")
    return Link(_address(f"/reset/{resets.make(registry(), learner)}"))


@area.call("GET", "/invites", refusals=_REFUSED)
def list_invites() -> Invites:
    """List the invites that are still open."""
    return Invites(invites.still_open(registry()))


@area.call("POST", "/invites", status=201, refusals=_REFUSED)
def make_invite(body: InviteRequest) -> InviteLink:
    """Make an invite link."""
    code, made = invites.make(registry(), body.uses, body.days, body.label)
    return InviteLink(_address(f"/join/{code}"), made.id)


@area.call("DELETE", "/invites/<invite_id>", refusals=_REFUSED)
def revoke_invite(invite_id: str) -> Invites:
    """Revoke an invite, and list the rest."""
    invites.revoke(registry(), invite_id)
    return list_invites()


def _address(path: str) -> str:
    settings, here = school().settings, urlsplit(request.host_url)
    # An admin who sits at the server uses an address that nobody else can.
    if settings.host in addresses.EVERY_INTERFACE and addresses.is_loopback(here.hostname or ""):
        return addresses.url_for_others(settings, here.port or 80) + path
    return (settings.public_url or f"{here.scheme}://{here.netloc}") + path
