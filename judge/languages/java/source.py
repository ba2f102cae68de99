"""Java source as text: the starter code, and pasted code made fit to compile."""

import re

from judge.languages import pasted
from judge.languages.signature import Scalar, Signature, ValueType

_TYPES = {
    Scalar.INT: "int",
    Scalar.LONG: "long",
    Scalar.FLOAT: "double",
    Scalar.BOOL: "boolean",
    Scalar.STRING: "String",
}
_PACKAGES = """
    java.io java.math java.util java.util.concurrent java.util.concurrent.atomic
    java.util.function java.util.regex java.util.stream javafx.util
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


def starter(signature: Signature) -> str:
    return f"class Solution {{\n    {header(signature)} {{\n        \n    }}\n}}\n"


def header(signature: Signature) -> str:
    parameters = ", ".join(f"{_spell(each.type)} {each.name}" for each in signature.parameters)
    return f"public {_spell(signature.returns)} {signature.method}({parameters})"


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


def _spell(kind: ValueType) -> str:
    if kind.scalar is Scalar.STRING:
        return "List<" * kind.depth + "String" + ">" * kind.depth
    return _TYPES[kind.scalar] + "[]" * kind.depth
