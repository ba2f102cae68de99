"""The typed method that a problem asks for. Starter code and drivers are made from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

# A JSON value: what crosses the sandbox's edge in either direction.
Value: TypeAlias = Any
Args: TypeAlias = list[Value]


class Scalar(StrEnum):
    INT = "int"
    LONG = "long"
    FLOAT = "float"
    BOOL = "bool"
    STRING = "string"


@dataclass(frozen=True)
class ValueType:
    """A scalar inside `depth` levels of list, written `int`, `string[]`, `int[][]`."""

    scalar: Scalar
    depth: int = 0

    @classmethod
    def parse(cls, text: str) -> "ValueType":
        name, depth = text, 0
        while name.endswith("[]"):
            name, depth = name[:-2], depth + 1
        try:
            return cls(Scalar(name), depth)
        except ValueError:
            known = ", ".join(Scalar)
            raise ValueError(
                f"unknown type {text!r}: use one of {known}, with [] for each level of list"
            ) from None

    @property
    def element(self) -> "ValueType":
        return ValueType(self.scalar, self.depth - 1)

    def __str__(self) -> str:
        return self.scalar + "[]" * self.depth


@dataclass(frozen=True)
class Parameter:
    name: str
    type: ValueType


@dataclass(frozen=True)
class Signature:
    method: str
    parameters: tuple[Parameter, ...]
    returns: ValueType
