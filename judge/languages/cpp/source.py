"""Pasted C++ made fit to compile, and fit to search."""

import re

from judge.languages import pasted

# An unfinished literal also matches, so that no part of the text is scanned twice.
_LITERALS = re.compile(
    r"""//[^\n]*
    | /\*.*?(?:\*/|\Z)
    | \b(?:u8|[uUL])?R"(?P<tag>[^\s()\\]{0,16})\( .*? (?:\)(?P=tag)"|\Z)
    | "(?:\\.|[^\\"\n])*"?
    | \b\d[\w']*
    | '(?:\\.|[^\\'\n])*'?
    """,
    re.S | re.X,
)


def tidy(source: str) -> str:
    return pasted.tidy(source, _LITERALS)


def bare(source: str) -> str:
    """Without comments and literals. Every line keeps its number."""
    return _LITERALS.sub(lambda literal: " " + "\n" * literal[0].count("\n"), source)
