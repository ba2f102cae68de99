"""What a view needs to call `judge.practice`: the school, and who is asking."""

from typing import TYPE_CHECKING

from flask import Flask, current_app, g

from judge.practice.school import School
from judge.refusals import Denied, SignInNeeded

if TYPE_CHECKING:
    from judge.accounts import Account, Registry

_SCHOOL = "knightschool"
_REGISTRY = "knightschool.registry"


def install(app: Flask, school: School) -> None:
    app.extensions[_SCHOOL] = school
    if school.settings.accounts:
        from judge.accounts import Registry

        app.extensions[_REGISTRY] = Registry(school.store, school.clock)
    app.context_processor(lambda: {"account": account(), "page_owner": _owner()})


def school() -> School:
    installed: School = current_app.extensions[_SCHOOL]
    return installed


def registry() -> "Registry":
    """There is one only with accounts on."""
    installed: Registry = current_app.extensions[_REGISTRY]
    return installed


def account() -> "Account | None":
    """None with accounts off, and for a stranger on a public route."""
    found: Account | None = g.get("account")
    return found


def require_account() -> "Account":
    if found := account():
        return found
    raise SignInNeeded("Sign in first, or send an API token as `Authorization: Bearer TOKEN`.")


def require_admin() -> None:
    """With accounts off it passes: the one learner owns the server."""
    if school().settings.accounts and not require_account().admin:
        raise Denied("Only an admin may do this.")


def learner() -> str:
    return require_account().learner if school().settings.accounts else school().local_learner


def _owner() -> str | None:
    return learner() if account() or not school().settings.accounts else None
