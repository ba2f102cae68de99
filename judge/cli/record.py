"""`knightschool export` and `knightschool import`"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO
from zoneinfo import ZoneInfo

import click

from judge.accounts import people
from judge.catalog import Catalog
from judge.cli import data_folder, history
from judge.cli.client import Client, connect, server_option
from judge.cli.context import load_settings, problems_option, stop_signals_interrupt
from judge.cli.terminal import Refusal, say, say_which_school
from judge.clock import utc_now
from judge.practice import transfer
from judge.practice.reports import recall
from judge.practice.school import School
from judge.practice.transfer.earlier import files
from judge.practice.transfer.earlier.dates import Order
from judge.refusals import PracticeError
from judge.settings import Settings
from judge.store import FILE_NAME, LOCAL_LEARNER, Store, StoreError, look_for

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))
_data = click.option("--data", metavar="DIR", help="Folder that keeps your progress.")
_learner = click.option("--learner", "name", metavar="NAME", help="The account whose record it is.")


@click.command("export")
@_file
@_data
@_learner
@problems_option
def export_command(
    file: Path, data: str | None, name: str | None, problems: tuple[str, ...]
) -> None:
    """Save your whole record as JSON, or the study table if FILE ends in .csv."""
    settings = load_settings(data=data, problems=problems)
    target = Path(os.path.realpath(file))
    with _explained("Cannot look for the record"):
        place, found = look_for(settings.data, settings.database_url)
    if not found:
        remedy = "Check the URL" if settings.database_url else "Name its folder with --data DIR"
        raise Refusal(f"There is no record in {place}. {remedy}.")
    if target.parent == settings.data and target.name.startswith(FILE_NAME):
        raise Refusal(f"{file} is the database itself. Choose another name.")
    if os.path.exists(file) and not os.path.isfile(file):
        raise Refusal(f"{file} is not a file. Give a name such as record.json.")
    is_table = file.suffix.lower() == ".csv"
    with (
        _explained(f"Cannot write {file}"),
        closing(Store(settings.data, settings.database_url)) as store,
        _replacing(target) as out,
    ):
        learner = _whose(settings, store, name)
        if is_table:
            zone = ZoneInfo(settings.timezone) if settings.timezone else None
            catalog = Catalog(settings.problem_roots)
            for error in catalog.broken:
                say(f"Left out: {error}")
            listed, now = catalog.problems(), utc_now()
            out.write(transfer.study_table(store, learner, listed, now, zone, guarded=False))
        else:
            transfer.write_record(store, learner, out, utc_now())
        size = out.tell()
        sessions = recall.open_sessions(store, learner, utc_now())
    whose = "your" if name is None else f"{name}'s"
    say(f"Saved {whose} {'study table' if is_table else 'record'} to {file}.")
    for session in sessions:
        hidden = "topics" if is_table else "notes and code"
        say(f"A {session} is in progress, and the file includes the {hidden} that it hides.")
    if size > transfer.MAX_RECORD_BYTES:
        whole = place if store.shared else f"the folder {place}"
        say(f"It is too large to import. To move your record, copy {whole}.")


@click.command("import")
@_file
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and change nothing.")
@click.option(
    "--dates",
    type=click.Choice(["day-first", "month-first"]),
    help="How to read a date such as 03/09/2026.",
)
@_data
@server_option
@_learner
@problems_option
def import_command(
    file: Path,
    dry_run: bool,
    dates: Order | None,
    data: str | None,
    server: str | None,
    name: str | None,
    problems: tuple[str, ...],
) -> None:
    """Merge an exported record into yours. Nothing that is there is lost.

    FILE may also be your history: a folder or zip of old solutions and notes, or a CSV file.
    """
    is_history = file.is_dir() or files.suffix(file.name) in (*files.READ, *files.WORKBOOKS)
    if server is not None:
        if name is not None:
            raise Refusal(
                "On a server, the API token says whose record it is. Leave out --learner."
            )
        with connect(data, server, problems) as client, _explained(f"Cannot read {file}"):
            if is_history:
                history.send(client, files.from_disk(file), dates, dry_run)
            else:
                _send_record(client, file, dry_run)
        return
    settings = load_settings(data=data, problems=problems)
    if not is_history:
        _import_record(settings, file, name, dry_run)
        return
    with _explained(f"Cannot read {file}"):
        found = files.from_disk(file)
        data_folder.make(settings.data)
        with School.open(settings, takes_over=False) as school:
            history.bring(school, _whose(settings, school.store, name), found, dates, dry_run)


def _send_record(client: Client, file: Path, dry_run: bool) -> None:
    if dry_run:
        raise Refusal("A server cannot try out a record file. Leave out --dry-run or --server.")
    _tell(client.ask(transfer.Imported, "POST", "/record", _record_bytes(file)))


def _open_record(file: Path) -> IO[bytes]:
    if file.stat().st_size > transfer.MAX_RECORD_BYTES:
        raise Refusal(transfer.TOO_LARGE)
    return file.open("rb")


def _record_bytes(file: Path) -> bytes:
    with _open_record(file) as source:
        return source.read(transfer.MAX_RECORD_BYTES + 1)


def _tell(imported: transfer.Imported) -> None:
    for line in (imported.summary, *imported.remarks):
        say(line)


def _import_record(settings: Settings, file: Path, name: str | None, dry_run: bool) -> None:
    catalog = Catalog(settings.problem_roots)
    with _explained(f"Cannot read {file}"):
        with _open_record(file) as source:
            record = transfer.read_record(source)
        with closing(Store(settings.data, settings.database_url)) as store:
            learner = _whose(settings, store, name)
            _tell(transfer.merge(store, learner, record, catalog, dry_run))
    if absent := sorted({s.problem for s in record.submissions if not catalog.get(s.problem)}):
        names = ", ".join(absent[:10]) + (f" and {len(absent) - 10} more" if absent[10:] else "")
        say(f"Not installed here: {names}. Their attempts are kept; add them with --problems DIR.")


def _whose(settings: Settings, store: Store, name: str | None) -> str:
    if name is not None:
        say_which_school(store.place)
        with store.read() as db:
            return people.named(db, name).learner
    if settings.accounts:
        raise Refusal("Accounts are on. Say whose record it is with --learner NAME.")
    return LOCAL_LEARNER


@contextmanager
def _replacing(target: Path) -> Iterator[IO[bytes]]:
    """`target` changes only once all of its new content is on disk."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".knightschool-", suffix=".partial")
    try:
        with open(handle, "wb") as out:
            yield out
            out.flush()
            os.fsync(handle)
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _explained(file_fault: str) -> Iterator[None]:
    try:
        with stop_signals_interrupt():
            yield
    except (PracticeError, StoreError) as error:
        raise Refusal(str(error)) from None
    except OSError as error:
        raise Refusal(f"{file_fault}: {error.strerror or error}.") from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
