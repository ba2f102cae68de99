"""Strict types for the values that problems take and give, and a short way to show them."""

import json
import math
import reprlib

from judge.languages.signature import Scalar, Value, ValueType

_BITS = {Scalar.INT: 32, Scalar.LONG: 64}
_NOUNS = {
    Scalar.INT: "an integer",
    Scalar.LONG: "an integer",
    Scalar.FLOAT: "a number",
    Scalar.BOOL: "true or false",
    Scalar.STRING: "a string in quotes",
}


def type_fault(name: str, value: Value, wanted: ValueType) -> str | None:
    """Why `value` is not of the wanted type, or None if it is."""
    if wanted.depth:
        if type(value) is not list:
            return f"{name} must be a list, not {show(value)}"
        element = wanted.element
        for index, item in enumerate(value):
            if fault := type_fault(f"{name}[{index}]", item, element):
                return fault
        return None
    if not _is(value, wanted.scalar):
        return f"{name} must be {_NOUNS[wanted.scalar]}, not {show(value)}"
    bits = _BITS.get(wanted.scalar)
    if bits and not -(1 << bits - 1) <= value < 1 << bits - 1:
        return f"{name} must fit in a {bits}-bit integer, and {show(value)} does not"
    return None


def same(expected: Value, got: Value, wanted: ValueType, tolerance: float) -> bool:
    """Floats may differ by `tolerance`, absolutely or relatively. Nothing else may differ."""
    if wanted.scalar is not Scalar.FLOAT:
        return bool(got == expected)
    if not wanted.depth:
        return bool(abs(got - expected) <= tolerance * max(1, abs(expected)))
    return len(got) == len(expected) and all(
        same(*pair, wanted.element, tolerance) for pair in zip(expected, got, strict=True)
    )


def _is(value: Value, scalar: Scalar) -> bool:
    match scalar:
        case Scalar.INT | Scalar.LONG:
            return type(value) is int
        case Scalar.FLOAT:
            if type(value) is int:
                return value.bit_length() <= 53
            return type(value) is float and math.isfinite(value)
        case Scalar.BOOL:
            return type(value) is bool
        case Scalar.STRING:
            return type(value) is str


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an integer of thousands of digits.
        return str(x) if x.bit_length() <= 128 else "a huge number"

    def repr_bool(self, x: bool, level: int) -> str:
        return json.dumps(x)

    def repr_NoneType(self, x: None, level: int) -> str:
        return "null"

    def repr_str(self, x: str, level: int) -> str:
        text = json.dumps(x if len(x) <= 30 else x[:30] + "…", ensure_ascii=False)
        return text.encode(errors="backslashreplace").decode()


def show(value: Value) -> str:
    """`value` as a learner would type it, cut short if it is long."""
    short = _Short()
    short.maxlevel = 2
    return short.repr(value)
