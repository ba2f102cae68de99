"""Pasted Python, made fit to compile."""

import re

from judge.languages import pasted

# An unfinished string also matches, so that no part of the text is scanned twice.
_LITERALS = re.compile(
    r"""\#[^\n]*
    | (?P<formatted>\b(?:[fF][rR]?|[rR][fF]))?
      (?: (?P<long>'{3}|"{3}) (?:\\.?|[^\\])*? (?:(?P=long)|\Z)
        | '(?:\\.|[^\\'\n])*'?
        | "(?:\\.|[^\\"\n])*"? )
    """,
    re.S | re.X,
)
_FIELD = re.compile(r"\{\{|\{([^{}'\":]*)")


def readings(source: str) -> list[str]:
    """What the pasted text may mean, likeliest first. The first that compiles is run."""
    source = pasted.tidy(source, _LITERALS)
    if not source.isascii():
        source = _LITERALS.sub(_plain_fields, source)
    if "\t" not in source and source.startswith(("class", "import", "from")):
        return [source]
    inside = pasted.lines_inside_literals(source, _LITERALS)
    lines = source.split("\n")
    code = [n for n, line in enumerate(lines) if n not in inside and line.strip()[:1] not in "#"]
    # Where tabs and spaces are mixed, the width of a tab in the learner's editor is unknown.
    widths = (None, 4, 8, 2) if "\t" in source else (None,)
    return list(dict.fromkeys(_unindented(lines, code, width) for width in widths))


def _plain_fields(literal: re.Match[str]) -> str:
    """The expressions in an f-string are code, though they stand between quotes."""
    if not literal["formatted"]:
        return literal[0]
    return _FIELD.sub(lambda field: pasted.plain_spaces(field[0]), literal[0])


def _unindented(lines: list[str], code: list[int], tab_width: int | None) -> str:
    bodies = [lines[n].lstrip(" \t") for n in code]
    indents = [lines[n].removesuffix(body) for n, body in zip(code, bodies, strict=True)]
    if tab_width:
        indents = [indent.expandtabs(tab_width) for indent in indents]
    shared = min(map(len, indents), default=0)
    if not all(indent[:shared] == indents[0][:shared] for indent in indents):
        shared = 0
    result = lines.copy()
    for n, indent, body in zip(code, indents, bodies, strict=True):
        result[n] = indent[shared:] + body
    return "\n".join(result)
