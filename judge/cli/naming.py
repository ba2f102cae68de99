"""Which problem a word, or a file, means."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from judge.catalog import Catalog
from judge.cli.answers import Listing, Row
from judge.cli.client import Client
from judge.cli.terminal import Refusal, one_line
from judge.languages.standalone import slug_in
from judge.settings import Settings, SettingsError

_SUGGESTIONS = 3


def find(client: Client, name: str) -> Row:
    """`name` is a slug, a title or a LeetCode number."""
    rows = _rows(client)
    if row := _match(rows, name):
        return row
    raise Refusal(f"There is no problem {name[:80]!r}. {_advice(rows, name)}")


def find_for_file(client: Client, file: Path, source: str) -> Row:
    """The header wins over the name, so that a file can be renamed."""
    if slug := slug_in(source):
        return find(client, slug)
    rows = _rows(client)
    if row := _match(rows, file.stem):
        return row
    raise Refusal(
        f"Cannot tell which problem {file} is for. Name the file after the problem, or put "
        f"`knightschool: SLUG` in a comment at its top.\n{_advice(rows, file.stem)}"
    )


def _complete(context: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    """From the problems on this machine, so that Tab never waits for a server or a database."""
    try:
        settings = Settings.load(problems=context.params.get("problems"))
    except SettingsError:
        return []
    return [
        CompletionItem(name, help=one_line(problem.title))
        for problem in Catalog(settings.problem_roots).problems()
        for name in (problem.slug, str(problem.leetcode or "") if typed else "")
        if name and name.startswith(typed)
    ]


problem_argument = click.argument("name", metavar="SLUG", shell_complete=_complete)


def _rows(client: Client) -> Sequence[Row]:
    return client.ask(Listing, "GET", "/problems").problems


def _match(rows: Sequence[Row], name: str) -> Row | None:
    """Any case and separators will do, as in `TwoWords`, `two_words` and `0012.two-words`."""
    wanted = _letters(name)
    for spellings in (
        lambda row: [row.slug],
        lambda row: [row.title],
        lambda row: [f"{row.leetcode}{rest}" for rest in ("", row.slug) if row.leetcode],
    ):
        for row in rows:
            if wanted and wanted in map(_letters, spellings(row)):
                return next((exact for exact in rows if exact.slug == name), row)
    return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold()).lstrip("0")


def _advice(rows: Sequence[Row], name: str) -> str:
    wanted = _letters(name[:80])
    slugs = {_letters(row.slug): row.slug for row in rows}
    near = [letters for letters in slugs if len(wanted) > 2 and wanted in letters]
    near += get_close_matches(wanted, slugs, _SUGGESTIONS, 0.7)
    suggested = [slugs[letters] for letters in dict.fromkeys(near)][:_SUGGESTIONS]
    if suggested:
        return f"Did you mean {' or '.join(suggested)}?"
    return "`knightschool list` shows the problems."
