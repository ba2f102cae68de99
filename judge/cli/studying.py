"""`knightschool start`, `knightschool hint` and `knightschool give-up`"""

from itertools import count
from pathlib import Path

import click

from judge.cli import naming
from judge.cli.answers import Details, File, Hint, Study
from judge.cli.client import connect, data_option, server_option
from judge.cli.context import problems_option
from judge.cli.terminal import Refusal, hang, one_line, say
from judge.languages import LANGUAGES


@click.command("start")
@naming.problem_argument
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="python",
    show_default=True,
    help="The language of the file.",
)
@click.option("--recall", is_flag=True, help="Start or resume a recall check, in a fresh file.")
@data_option
@server_option
@problems_option
def start_command(
    name: str,
    language: str,
    recall: bool,
    data: str | None,
    server: str | None,
    problems: tuple[str, ...],
) -> None:
    """Write a file in which to solve a problem. It never overwrites one.

    SLUG may also be a LeetCode number.
    """
    extension = LANGUAGES[language].extension
    with connect(data, server, problems) as client:
        row = naming.find(client, name)
        source = client.ask(File, "GET", f"/problems/{row.slug}/files/{language}").source
        if recall:
            file = _create_for_recall(row.slug, extension, source)
            try:
                client.call("POST", f"/problems/{row.slug}/recall")
            except Refusal:
                file.unlink()
                raise
        elif not _create(file := Path(row.slug + extension), source):
            raise Refusal(
                f"{file} is already here, and was left as it is. Go on with "
                f"`knightschool run {file}`, or add --recall to solve it again from memory."
            )
    say(f"Wrote {file} for {one_line(row.title)}.")
    if row.study.recall_open:
        say("Your recall check is still in progress.")
    elif recall:
        say("The recall check has started, and its clock is running.")
    say(f"  knightschool run --watch {file}\n  knightschool submit {file}")


@click.command("hint")
@naming.problem_argument
@click.option("--opened", is_flag=True, help="Show the hints that are open, and open no other.")
@data_option
@server_option
@problems_option
def hint_command(
    name: str, opened: bool, data: str | None, server: str | None, problems: tuple[str, ...]
) -> None:
    """Open a problem's next hint. It counts as it does on the page."""
    with connect(data, server, problems) as client:
        path = f"/problems/{naming.find(client, name).slug}"
        hints = client.ask(Details, "GET", path).hints
        texts = list(hints.revealed)
        if not opened and len(texts) < hints.total:
            texts.append(client.ask(Hint, "PUT", f"{path}/hints/{len(texts) + 1}").text)
    for number, text in enumerate(texts, 1):
        say(f"Hint {number} of {hints.total}\n  {hang(text, 2)}\n")
    if len(texts) == hints.total:
        say("There are no more hints.")
    elif not texts:
        say("No hint is open.")


@click.command("give-up")
@naming.problem_argument
@data_option
@server_option
@problems_option
def give_up_command(
    name: str, data: str | None, server: str | None, problems: tuple[str, ...]
) -> None:
    """Give up a problem's recall check."""
    with connect(data, server, problems) as client:
        row = naming.find(client, name)
        if not row.study.recall_open:
            raise Refusal(f"No recall check of {row.slug} is in progress.")
        study = client.ask(Study, "DELETE", f"/problems/{row.slug}/recall")
    say(f"You gave up the recall check. {one_line(study.why)}")


def _create_for_recall(slug: str, extension: str, source: str) -> Path:
    """The file with the usual name holds the solution that is to be remembered."""
    files = (Path(f"{slug}-recall{f'-{n}' if n > 1 else ''}{extension}") for n in count(1))
    return next(file for file in files if _create(file, source))


def _create(file: Path, source: str) -> bool:
    """False if the name is taken, even by a broken link."""
    try:
        stream = file.open("x", encoding="utf-8", errors="replace")
        try:
            with stream:
                stream.write(source)
        except BaseException:
            file.unlink()
            raise
    except FileExistsError:
        return False
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from None
    return True
