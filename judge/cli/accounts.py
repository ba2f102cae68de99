"""`knightschool accounts`"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from judge import addresses
from judge.accounts import Account, Registry, erasing, invites, names, passwords, people, resets
from judge.cli.context import load_settings
from judge.cli.terminal import Refusal, plain, say, say_which_school
from judge.refusals import PracticeError
from judge.settings import Settings, variable
from judge.store import Store, StoreError, accounts, look_for

_data = click.option("--data", metavar="DIR", help="The server's data folder.")


@click.group("accounts")
def command() -> None:
    """Make an admin, invite people, and reset, rename or erase accounts."""


@command.command()
@click.argument("name")
@click.option("--take-over", is_flag=True, help="Keep the history made here without accounts.")
@_data
def admin(name: str, take_over: bool, data: str | None) -> None:
    """Make an admin. The password is asked for, or read from standard input.

    With --take-over, NAME may be an admin who already exists.
    """
    settings = load_settings(data=data)
    with _registry(settings, create=True) as registry:
        with registry.read() as db:
            found = accounts.named(db, names.key(name))
            if not (take_over and found and found.admin):
                people.refuse_if_taken(db, names.checked(name))
        if found:
            _take_over(settings, registry, found)
            return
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
        account = _named(registry, name)
        code = resets.make(registry, account.learner)
    note = f"It lets {account.name} choose a new password, once, within {resets.HOURS} hours."
    _give(settings, f"/reset/{code}", note)


@command.command()
@click.argument("name")
@click.argument("new_name")
@_data
def rename(name: str, new_name: str, data: str | None) -> None:
    """Change the name that an account signs in with."""
    with _registry(load_settings(data=data)) as registry:
        account = _named(registry, name)
        renamed = people.change(registry, account.learner, name=new_name)
    say(f"{account.name} now signs in as {renamed.name}.")


@command.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_data
def erase(name: str, yes: bool, data: str | None) -> None:
    """Erase an account and its whole record, for good."""
    with _registry(load_settings(data=data)) as registry:
        account = _named(registry, name)
        with registry.read() as db:
            people.refuse_if_only_admin(db, account)
        if not yes:
            question = f"Erase {account.name}, with all their code, notes and progress?"
            click.confirm(plain(question), abort=True, err=True)
        erasing.erase(registry, account.learner)
    say(f"{account.name} is erased. Backups that were made before still hold the record.")


@command.command("list")
@_data
def list_accounts(data: str | None) -> None:
    """List the accounts: name, role and day of joining, separated by tabs."""
    with _registry(load_settings(data=data)) as registry:
        for account in people.everyone(registry):
            role = "disabled" if account.disabled else "admin" if account.admin else "learner"
            say(f"{account.name}\t{role}\t{account.created:%Y-%m-%d}")


def _named(registry: Registry, name: str) -> Account:
    with registry.read() as db:
        return people.named(db, name)


def _take_over(settings: Settings, registry: Registry, account: Account) -> None:
    from judge.catalog import Catalog
    from judge.practice.transfer.taking_over import take_over

    for remark in take_over(registry, account, Catalog(settings.problem_roots)).remarks:
        say(remark)
    say(f"{account.name} now has the local history too, and needs to sign in again.")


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
