"""What the languages' standalone files share: a header, and a statement that stays a comment."""

import re
from collections.abc import Callable
from textwrap import wrap

_HEADER = re.compile(r"^[ \t]*(?:#|//)[ \t]*knightschool:[ \t]*([a-z0-9-]+)[ \t]*$", re.M)
_COLUMNS = 76
# The comment counts towards the limit on a solution's size.
_MOST_BYTES = 16 * 1024
_CUT = "The statement is too long for this file. Read the rest on the problem's page."
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_DIGITS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_ASCII = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "→": "->", "…": "...", "×": "x", "·": "*"}
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
)


def heading(slug: str, statement: str, mark: str, defuse: Callable[[str], str]) -> str:
    """`mark` starts a comment, and `defuse` mends a line that would be more than one.

    The second line is left empty, since Python looks there for the name of an encoding.
    """
    text = f"{mark} knightschool: {slug}\n{mark}\n"
    size = 0
    for line in _lines(statement):
        comment = f"{mark} {defuse(line)}".rstrip() + "\n"
        size += len(comment.encode())
        if size > _MOST_BYTES:
            return f"{text}{mark} {_CUT}\n"
        text += comment
    return text


def slug_in(source: str) -> str | None:
    """The problem that a file's header names."""
    found = _HEADER.search(source)
    return found[1] if found else None


def _lines(statement: str) -> list[str]:
    text = _POWER.sub(lambda power: "^" + power[0].translate(_DIGITS), statement).translate(_ASCII)
    lines = []
    for line in text.expandtabs(4).splitlines():
        shown = "".join(map(_printable, line))
        hang = re.sub(".", " ", re.match(r" {0,40}(- |\d{1,3}\. )?", shown)[0])  # type: ignore[index]
        lines += wrap(
            shown, _COLUMNS, subsequent_indent=hang, break_long_words=False, break_on_hyphens=False
        ) or [""]
    return lines


def _printable(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else f"<U+{ord(character):04X}>"
