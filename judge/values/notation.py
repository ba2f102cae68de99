"""Values are JSON, written as LeetCode writes them. This is a short way to show one."""

import json
import reprlib
from typing import Any, TypeAlias

# What crosses the sandbox's edge in either direction.
Value: TypeAlias = Any
Args: TypeAlias = list[Value]
# The indexes that lead to a part of a value.
Place: TypeAlias = tuple[int, ...]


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


def indexed(place: Place) -> str:
    return "".join(f"[{index}]" for index in place)
