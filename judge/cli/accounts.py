"""`knightschool accounts`"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from judge import addresses
from judge.cli.context import load_settings
from judge.cli.terminal import Refusal, plain, say, say_which_school
from judge.practice.accounts import Registry, invites, names, passwords, people, resets
from judge.practice.errors import PracticeError
from judge.settings import Settings, variable
from judge.store import Store, StoreError, look_for

_data = click.option("--data", metavar="DIR", help="The server's data folder.")


@click.group("accounts")
def command() -> None:
    """Make an admin, invite people and reset passwords."""


@command.command()
@click.argument("name")
@click.option("--take-over", is_flag=True, help="Keep the history made here without accounts.")
@_data
def admin(name: str, take_over: bool, data: str | None) -> None:
    """Make an admin. The password is asked for, or read from standard input."""
    settings = load_settings(data=data)
    with _registry(settings, create=True) as registry:
        with registry.read() as db:
            people.refuse_if_taken(db, names.checked(name))
        made = people.make_admin(registry, name, _password(), take_over)
    say(f"{made.name} is an admin{', with the local history' if take_over else ''}.")
    if not settings.accounts:
        say("To sign in, start the server with `knightschool serve --accounts`.")


@command.command()
@click.option("--uses", default=invites.USES, metavar="N", help="How many may join (default 1).")
@click.option("--days", default=invites.DAYS, metavar="N", help="How long it lasts (default 7).")
@click.option("--label", default="", metavar="TEXT", help="Shown on the People page.")
@_data
def invite(uses: int, days: int, label: str, data: str | None) -> None:
    """Print a link with which people make their accounts."""
    settings = load_settings(data=data)
    with _registry(settings) as registry:
        code, made = invites.make(registry, uses, days, label)
    who = "1 person" if uses == 1 else f"{uses} people"
    _give(settings, f"/join/{code}", f"It lets {who} join until {made.expires:%Y-%m-%d %H:%M} UTC.")


@command.command()
@click.argument("name")
@_data
def reset(name: str, data: str | None) -> None:
    """End an account's password, sessions and tokens, and print a link that sets a new password."""
    settings = load_settings(data=data)
    with _registry(settings) as registry:
        with registry.read() as db:
            account = people.named(db, name)
        code = resets.make(registry, account.learner)
    note = f"It lets {account.name} choose a new password, once, within {resets.HOURS} hours."
    _give(settings, f"/reset/{code}", note)


@command.command("list")
@_data
def list_accounts(data: str | None) -> None:
    """List the accounts: name, role and day of joining, separated by tabs."""
    with _registry(load_settings(data=data)) as registry:
        for account in people.everyone(registry):
            role = "disabled" if account.disabled else "admin" if account.admin else "learner"
            say(f"{account.name}\t{role}\t{account.created:%Y-%m-%d}")


@contextmanager
def _registry(settings: Settings, create: bool = False) -> Iterator[Registry]:
    try:
        place, found = look_for(settings.data, settings.database_url)
        if not (create or found):
            raise Refusal(f"There is no school in {place}. {people.NO_ADMIN}")
        with closing(Store(settings.data, settings.database_url)) as store:
            registry = Registry(store)
            if not (create or people.has_admin(registry)):
                raise Refusal(people.NO_ADMIN)
            yield registry
            say_which_school(place)
    except (PracticeError, StoreError) as error:
        raise Refusal(str(error)) from None


def _password() -> str:
    if sys.stdin.isatty():
        prompt = f"Password ({passwords.MIN_PASSWORD} characters or more)"
        return str(click.prompt(prompt, hide_input=True, confirmation_prompt="Once more"))
    try:
        line = sys.stdin.buffer.readline(16 * passwords.MAX_PASSWORD)
        return line.decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise Refusal("The password on standard input is not UTF-8.") from None


def _give(settings: Settings, path: str, note: str) -> None:
    """Standard output gets the link alone, for a script to pass on."""
    say(addresses.url_for_others(settings, settings.port) + path)
    if not settings.public_url:
        note += f"\nIf people reach the server at another address, set {variable('public_url')}."
    click.echo(plain(note), err=True)
