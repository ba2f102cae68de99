"""Writes down all that a loop can read, so that two equal records prove that it never ends.

Only what is known to hide nothing is written down: plain data, the solution's own functions and
objects, and built-ins that depend on their arguments alone. Anything else raises Unsure.
"""

import bisect
import builtins
import collections
import dis
import heapq
import math
import operator
import sys
import time
from collections.abc import Iterable
from itertools import repeat
from types import (
    BuiltinFunctionType,
    CodeType,
    FunctionType,
    GetSetDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

from . import nodes, prelude
from .faults import FILE

UNBOUND = object()
# WebAssembly has no clock of CPU time.
clock = time.monotonic if sys.platform == "wasi" else time.thread_time
_BUILT_INS = """abs all any bin bool chr dict divmod enumerate filter float frozenset int isinstance
    iter len list map max min next ord pow range reversed round set sorted str sum tuple zip
    AssertionError Exception IndexError KeyError RuntimeError StopIteration SystemExit TypeError
    ValueError ZeroDivisionError"""
_MODULES = (math, heapq, bisect, collections)
_PURE = {
    id(each): each
    for each in (
        UNBOUND,
        *(vars(builtins)[name] for name in _BUILT_INS.split()),
        *(collections.deque, collections.defaultdict, operator.add, operator.mul),
        *(
            value
            for module in (math, heapq, bisect)
            for value in vars(module).values()
            if type(value) is BuiltinFunctionType
        ),
    )
}
# By id, since hashing or comparing a class can run its metaclass's code.
SCALARS = frozenset(map(id, (int, bool, str, bytes, type(None))))
_ROWS = frozenset(map(id, (list, tuple, collections.deque)))
_SETS = frozenset(map(id, (set, frozenset)))
_TABLES = frozenset(map(id, (dict, collections.defaultdict, collections.Counter)))
_NODES = frozenset(map(id, nodes.CLASSES.values()))
_UNSEEN_OPERATIONS = {"IMPORT_NAME", "LOAD_BUILD_CLASS", "LOAD_NAME"}
_LONG_ROW, _LONGEST_ROW = 16, 2_000_000
_BETWEEN_CLOCKS = 16


class Unsure(Exception):
    """Something may change without showing in the record."""


def attributes(value: object) -> dict[str, Any] | None:
    """Those of an object of a plain class, read without running any of the class's code."""
    if type(type(value)) is type:
        for base in type(value).__mro__:
            if (slot := vars(base).get("__dict__")) is not None:
                found = slot.__get__(value) if type(slot) is GetSetDescriptorType else None
                return found if type(found) is dict else None
    return None


class State:
    """`by_identity` is for code that can tell equal values apart, with `is`."""

    def __init__(
        self, roots: Iterable[object], words: frozenset[str], by_identity: bool, deadline: float
    ) -> None:
        """`words` are the attributes that the source mentions."""
        self._words, self._by_identity = words, by_identity
        self.record: list[object] = []
        self.has_set = False
        # Kept alive, so that no id in the record can come to mean another object.
        self._met: dict[int, tuple[int, object]] = {}
        self._to_do = list(roots)
        while self._to_do:
            if clock() > deadline:
                raise Unsure
            for _ in range(min(len(self._to_do), _BETWEEN_CLOCKS)):
                self._write(self._to_do.pop())

    def _write(self, value: Any) -> None:
        kind, write = type(value), self.record.append
        if kind is float and value != value:
            raise Unsure
        if id(kind) in SCALARS or kind is float or kind is range:
            write((kind, value if id(kind) in SCALARS else repr(value)))
            if self._by_identity:
                self._met[id(value)] = 0, value
                write(id(value))
        elif id(value) in _PURE:
            write(id(value))
        elif id(value) in self._met:
            write(("again", self._met[id(value)][0]))
        else:
            self._met[id(value)] = len(self._met), value
            parts = self._parts(value)
            is_data = id(kind) in _ROWS or id(kind) in _SETS or id(kind) in _TABLES
            write((id(kind), len(parts), 0 if is_data and not self._by_identity else id(value)))
            if len(parts) > _LONG_ROW and not self._by_identity and _are_alike(parts):
                write((type(parts[0]), parts))
            else:
                self._to_do += parts

    def _parts(self, value: Any) -> list[Any]:
        kind = type(value)
        if id(kind) in _ROWS or id(kind) in _SETS:
            if len(value) > _LONGEST_ROW:
                raise Unsure
            self.has_set |= kind is set
            self.record.append(getattr(value, "maxlen", None))
            return list(value)
        if id(kind) in _TABLES:
            if len(value) > _LONGEST_ROW or attributes(value):
                raise Unsure
            return [*value, *value.values(), getattr(value, "default_factory", None)]
        if kind is MethodType:
            return [value.__func__, value.__self__]
        if kind is BuiltinFunctionType and id(type(value.__self__)) in _ROWS:
            return [value.__self__]
        if kind is staticmethod:
            return [value.__func__]
        if kind is FunctionType and value.__code__.co_filename == FILE:
            return self._of_function(value)
        if kind is ModuleType and any(value is module for module in _MODULES):
            return [vars(value).get(word, UNBOUND) for word in self._words]
        return self._of_object(value)

    def _of_function(self, function: FunctionType) -> list[Any]:
        parts: list[Any] = [function.__defaults__, function.__kwdefaults__, vars(function)]
        for cell in function.__closure__ or ():
            try:
                parts.append(cell.cell_contents)
            except ValueError:
                parts.append(UNBOUND)
        codes = [function.__code__]
        for code in codes:
            codes += [each for each in code.co_consts if type(each) is CodeType]
            for step in dis.get_instructions(code):
                if step.opname in _UNSEEN_OPERATIONS:
                    raise Unsure
                if step.opname.endswith("_GLOBAL"):
                    parts.append(look_up(function.__globals__, step.argval))
        return parts

    def _of_object(self, value: object) -> list[Any]:
        """A class itself is refused: new objects differ in address, and so in a set's order."""
        own = attributes(value)
        if own is None:
            raise Unsure
        parts: list[Any] = [own]
        for base in type(value).__mro__[:-1]:
            members = vars(base)
            if id(base) in _NODES:
                # Their special methods are the judge's, and read only the node.
                parts += [members[name] for name in members if not name.startswith("_")]
                continue
            if members.get("__module__") != prelude.MODULE:
                raise Unsure
            for name, member in members.items():
                if name == "__del__":
                    # The judge's own, on WebAssembly, touches only what is already dead.
                    if member is not vars(nodes.CLASSES["ListNode"]).get(name):
                        raise Unsure
                elif name not in ("__dict__", "__weakref__") and not name.startswith("__annotat"):
                    parts += [name, member]
        return parts


def _are_alike(parts: list[Any]) -> bool:
    kind = type(parts[0])
    return id(kind) in SCALARS and all(map(operator.is_, map(type, parts), repeat(kind)))


def look_up(names: dict[str, Any], name: str) -> object:
    return names.get(name, vars(builtins).get(name, UNBOUND))
