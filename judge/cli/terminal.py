"""Printing. Submitted code chooses much of what is shown, so all of it goes out as plain text."""

import os
import sys
import unicodedata
from typing import IO, Any

import click

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Refusal(click.ClickException):
    """The command cannot do its job. Exit code 1 is kept for a job done, with a bad outcome."""

    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(plain(self.message), file=file, err=True)


def plain(text: str) -> str:
    """Spell out every character that would steer a terminal, other than newline and tab."""
    return "".join(ascii(c)[1:-1] if _steers(c) else c for c in text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return plain(" ".join(text.split()))


def _steers(character: str) -> bool:
    return character not in "\n\t" and (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def say(text: str = "") -> None:
    click.echo(_printable(text))


def warn(text: str) -> None:
    click.echo(plain(text), err=True)


def say_outcome(good: bool, label: str, text: str = "") -> None:
    """Print `label` in green or red, then `text`."""
    styled = click.style(_printable(label), fg="green" if good else "red", bold=True)
    _echo(styled + _printable(text))


def say_check(good: bool, text: str) -> None:
    """Print one line of a checklist."""
    say_outcome(good, "  ok    " if good else "  FAIL  ", hang(text, 8))


def say_advice(text: str) -> None:
    """Print a line of a checklist that is neither a pass nor a failure."""
    styled = click.style("  note  ", fg="yellow", bold=True)
    _echo(styled + _printable(hang(text, 8)))


def hang(text: str, columns: int) -> str:
    """Indent every line but the first, so that none can pass for a line of ours."""
    return text.rstrip("\n").replace("\n", "\n" + " " * columns)


def _echo(styled: str) -> None:
    click.echo(styled, color=False if os.environ.get("NO_COLOR") else None)


def _printable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return plain(text).encode(encoding, "backslashreplace").decode(encoding)


def say_which_school(place: str) -> None:
    """After a move to PostgreSQL, a shell that lacks its URL still finds the old SQLite file."""
    click.echo(plain(f"The accounts are in {place}."), err=True)
