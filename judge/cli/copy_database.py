"""`knightschool copy-database`"""

from contextlib import closing

import click

from judge.cli.context import load_settings, stop_signals_interrupt
from judge.cli.terminal import Refusal, say
from judge.settings import variable
from judge.store import Store, StoreError, look_for
from judge.store.copying import copy_all


@click.command("copy-database")
@click.option("--data", metavar="DIR", help="Folder that holds the SQLite database.")
@click.option("--database-url", metavar="URL", help="The empty PostgreSQL database to fill.")
def command(data: str | None, database_url: str | None) -> None:
    """Copy everything from SQLite into an empty PostgreSQL database. Stop the server first."""
    settings = load_settings(data=data, database_url=database_url)
    url_variable = variable("database_url")
    if not settings.database_url:
        raise Refusal(f"Name the PostgreSQL database with --database-url URL or {url_variable}.")
    try:
        folder, found = look_for(settings.data)
        if not found:
            raise Refusal(f"There is no database in {folder}. Name its folder with --data DIR.")
        with (
            stop_signals_interrupt(),
            closing(Store(settings.data)) as source,
            closing(Store(settings.data, settings.database_url)) as target,
        ):
            counts = copy_all(source, target)
    except StoreError as error:
        raise Refusal(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    for table, rows in counts.items():
        say(f"{rows:>11,}  {table}")
    say(f"Copied these rows from {source.place} to {target.place}, and checked the counts.")
    say(f"Set {url_variable} to use it. The SQLite database is still there.")
