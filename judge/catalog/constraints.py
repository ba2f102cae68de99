"""A problem's constraints. Each gives both the text that is shown and the check that is made."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from types import CodeType
from typing import TypeAlias

from judge.catalog.errors import InputError
from judge.catalog.values import show, type_fault
from judge.languages.signature import Args, Signature, Value

_FUNCTIONS = {f.__name__: f for f in (abs, all, any, len, max, min, range, set, sorted, sum)}
_SYMBOLS = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", " ** ": "^", "*": "×", "-": "−"}
_STRING_OR_OPERATOR = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|""" + "|".join(map(re.escape, _SYMBOLS))
)


class Measure(StrEnum):
    VALUE = "value"
    LENGTH = "length"


@dataclass(frozen=True)
class Range:
    """Bounds, both included, on whatever lies `depth` lists deep in each named parameter."""

    names: tuple[str, ...]
    low: float
    high: float
    measure: Measure = Measure.VALUE
    depth: int = 0

    @property
    def text(self) -> str:
        subjects = ", ".join(self._subject(name + _indexes(self.depth)) for name in self.names)
        return f"{self.low} ≤ {subjects} ≤ {self.high}".replace("-", "−")

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this constraint, or None."""
        for name in self.names:
            for place, item in _items(name, values[name], self.depth):
                size = len(item) if self.measure is Measure.LENGTH else item
                if not self.low <= size <= self.high:
                    return f"{self._subject(place)} = {show(size)}"
        return None

    def _subject(self, place: str) -> str:
        return f"len({place})" if self.measure is Measure.LENGTH else place


@dataclass(frozen=True)
class Alphabet:
    """The characters that the strings `depth` lists deep may hold, written as in `a-z0-9_`."""

    names: tuple[str, ...]
    characters: str
    depth: int = 0

    @property
    def text(self) -> str:
        subjects = ", ".join(name + _indexes(self.depth) for name in self.names)
        return f"{subjects}: only the characters {self.characters}"

    @cached_property
    def _allowed(self) -> frozenset[str]:
        spans = re.findall(r"(.)(?:-(.))?", self.characters, re.S)
        return frozenset(chr(n) for a, b in spans for n in range(ord(a), ord(b or a) + 1))

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this constraint, or None."""
        for name in self.names:
            for place, item in _items(name, values[name], self.depth):
                if not self._allowed.issuperset(item):
                    return f"{place} = {show(item)}"
        return None


@dataclass(frozen=True)
class Relation:
    """A Python expression over the parameters that must be true, such as `abs(a) + b <= 9`."""

    names: tuple[str, ...]
    text: str
    code: CodeType = field(repr=False)

    @classmethod
    def parse(cls, source: str, parameters: list[str]) -> "Relation":
        try:
            tree = ast.parse(source.strip(), mode="eval")
        except SyntaxError as error:
            raise ValueError(f"not a Python expression: {error.msg}") from None
        mentions = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        used = {node.id for node in mentions}
        loop_variables = {node.id for node in mentions if isinstance(node.ctx, ast.Store)}
        if unknown := used - loop_variables - set(parameters) - set(_FUNCTIONS):
            raise ValueError(
                f"{min(unknown)} is neither a parameter nor one of {', '.join(_FUNCTIONS)}"
            )
        names = tuple(name for name in parameters if name in used)
        if not names:
            raise ValueError("mentions no parameter")
        code = compile(tree, "<relation>", "eval")
        plain = ast.unparse(_AbsoluteBars().visit(tree))
        text = _STRING_OR_OPERATOR.sub(lambda match: _SYMBOLS.get(match[0], match[0]), plain)
        return cls(names, text, code)

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this constraint, or None."""
        try:
            # The expression is the problem author's, trusted as their reference solver is.
            holds = eval(self.code, {"__builtins__": _FUNCTIONS, **values})
        except (ArithmeticError, LookupError, TypeError, ValueError):
            holds = False  # `a[0] == 0` does not hold for an empty list.
        if holds:
            return None
        return ", ".join(f"{name} = {show(values[name])}" for name in self.names)


Constraint: TypeAlias = Range | Alphabet | Relation


def validate(signature: Signature, constraints: tuple[Constraint, ...], args: Args) -> None:
    """Raise InputError unless `args` has the right count and types and meets every constraint."""
    names = [parameter.name for parameter in signature.parameters]
    if len(args) != len(names):
        count = "1 value" if len(names) == 1 else f"{len(names)} values"
        raise InputError(f"Expected {count} ({', '.join(names)}), but got {len(args)}.")
    for parameter, value in zip(signature.parameters, args, strict=True):
        if fault := type_fault(parameter.name, value, parameter.type):
            raise InputError(f"{fault}.")
    values = dict(zip(names, args, strict=True))
    for constraint in constraints:
        if breach := constraint.breach(values):
            raise InputError(f"{breach} breaks the constraint {constraint.text}.")


def _indexes(depth: int) -> str:
    return "".join(f"[{chr(ord('i') + level)}]" for level in range(depth))


def _items(place: str, value: Value, depth: int) -> Iterator[tuple[str, Value]]:
    if depth == 0:
        yield place, value
    else:
        for index, item in enumerate(value):
            yield from _items(f"{place}[{index}]", item, depth - 1)


class _AbsoluteBars(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "abs" and len(node.args) == 1:
            return ast.Name(f"|{ast.unparse(node.args[0])}|")
        return node
