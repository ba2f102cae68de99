"""The pages that exist only with accounts on."""

import re

from flask import Blueprint, render_template, request

from judge.accounts import invites, names, passwords, people, resets, tokens
from judge.practice.preferences import read_preferences
from judge.practice.zones import zone_names
from judge.web.context import learner, registry, require_admin, school
from judge.web.gate import identify

blueprint = Blueprint("accounts", __name__)

_LISTED = 100
# Browsers take "//host" for another site, read "\" as "/", and skip tabs and line ends.
_OWN_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


@blueprint.context_processor
def _limits() -> dict[str, object]:
    return {
        "min_password": passwords.MIN_PASSWORD,
        "max_name": names.MAX_NAME,
        "max_label": names.MAX_LABEL,
        "public_url": school().settings.public_url,
    }


@blueprint.get("/sign-in")
def sign_in() -> str:
    wanted = request.args.get("next", "")
    return render_template(
        "accounts/sign_in.html",
        next=wanted if _OWN_PATH.fullmatch(wanted) else "/",
        has_admin=people.has_admin(registry()),
        signed_in=identify(),
    )


@blueprint.get("/join/<code>")
def join(code: str) -> str:
    invites.check(registry(), code)
    return render_template("accounts/join.html", code=code, signed_in=identify())


@blueprint.get("/reset/<code>")
def reset(code: str) -> str:
    owner = resets.check(registry(), code)
    return render_template("accounts/reset.html", code=code, owner=owner, signed_in=identify())


@blueprint.get("/account")
def account() -> str:
    return render_template(
        "accounts/account.html",
        tokens=tokens.held(registry(), learner()),
        now=school().clock(),
        zones=sorted(zone_names()),
        server_zone=str(school().zone),
        chosen_zone=read_preferences(school(), learner()).timezone,
    )


@blueprint.get("/people", endpoint="people")
def show_people() -> str:
    require_admin()
    query = request.args.get("q", "").strip()[: names.MAX_NAME]
    found = people.everyone(registry(), query)
    return render_template(
        "accounts/people.html",
        query=query,
        people=found[:_LISTED],
        total=len(found),
        invites=invites.still_open(registry()),
        rules=invites,
        reset_hours=resets.HOURS,
    )
