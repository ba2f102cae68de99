"""Pasted Java, made fit to compile."""

import re

from judge.languages import pasted

_PACKAGES = """
    java.io java.math java.util java.util.concurrent java.util.concurrent.atomic
    java.util.function java.util.regex java.util.stream javafx.util knightschool.nodes
"""
_IMPORTS = "".join(f"import {package}.*; " for package in _PACKAGES.split())
# An unfinished literal also matches, so that no part of the text is scanned twice.
_LITERALS = re.compile(
    r"""//[^\n]*
    | /\*.*?(?:\*/|\Z)
    | "{3} (?:\\.?|[^\\])*? (?:"{3}|\Z)
    | "(?:\\[^\n]|[^\\"\n])*"?
    | '(?:\\[^\n]|[^\\'\n])*'?
    """,
    re.S | re.X,
)
_PACKAGE_LINE = re.compile(r"\s*package\s[\w.$\s]+;")


def tidy(source: str) -> str:
    return pasted.tidy(source, _LITERALS)


def code_only(source: str) -> str:
    """With its comments and literals blanked out."""
    return _LITERALS.sub(lambda literal: _blank(literal[0]), source)


def compilable(source: str) -> str:
    """Without its package and with the usual imports. Every line keeps its number."""
    if package := _PACKAGE_LINE.match(code_only(source)):
        source = _blank(package[0]) + source[package.end() :]
    return _IMPORTS + source


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
