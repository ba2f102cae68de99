"""Writes down a solution's values, as `judge.languages.snapshots` describes, and sees them change.

None of the solution's code runs here. So a value is never hashed, compared, tested for truth or
given to `isinstance`, and a container is read through the methods of its built-in class.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import chain, compress, islice, repeat
from json.encoder import encode_basestring, encode_basestring_ascii
from operator import call, is_not, ne, or_
from sys import intern, modules
from types import FrameType, GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

from . import nodes, prelude

Slot = str | int
_LONGEST_STRING, _LONGEST_NAME, _WIDEST_INTEGER = 100, 60, 300
_bases = vars(type)["__mro__"].__get__
_members = vars(type)["__dict__"].__get__
_name = vars(type)["__name__"].__get__
_ROWS: tuple[Any, ...] = (list, tuple, deque, set, frozenset, str)
_CALLABLES = (type, ModuleType, type(len), type(lambda: 0))
_OWN_MODULES = (prelude.MODULE, nodes.__name__)
_given: dict[str, Any] = {}


def prepare() -> None:
    """Notes the names that every solution starts with."""
    _given.update(vars(modules[prelude.MODULE]))


def shared_names(frame: FrameType) -> list[str]:
    """The solution's own global variables that this frame's code mentions."""
    scope = frame.f_globals
    named = [name for name in frame.f_code.co_names if name in scope and name[:2] != "__"]
    return [name for name in named if scope[name] is not _given.get(name) and is_data(scope[name])]


def literal(value: Any) -> str | None:
    """The text of a value that has no parts."""
    kind = type(value)
    if kind is int:
        bits = value.bit_length()
        return repr(value) if bits <= _WIDEST_INTEGER else f"<an integer of {bits:,} bits>"
    if kind is str and len(value) <= _LONGEST_STRING:
        return (encode_basestring if value.isprintable() else encode_basestring_ascii)(value)
    if value is None or kind is bool or kind is float:
        return repr(value)
    return None


def is_data(value: Any) -> bool:
    """Functions, classes and modules are no variables to a learner."""
    kind = type(value)
    if kind is int or kind is str or kind is list:
        return True
    return not issubclass(kind, _CALLABLES) and (not callable(value) or _is_own(kind))


def attributes(value: Any) -> dict[str, Any]:
    """What an object stores, and nothing that it computes."""
    found: dict[str, Any] = {}
    for owner in _bases(type(value))[:-1]:
        for name, member in _members(owner).items():
            if type(member) is MemberDescriptorType:
                with suppress(AttributeError):
                    found[name] = member.__get__(value)
    stored = _stored(value)
    return found | {name: each for name, each in dict.items(stored or {}) if type(name) is str}


def _stored(value: Any) -> dict[str, Any] | None:
    for owner in _bases(type(value)):
        member = _members(owner).get("__dict__")
        if type(member) is GetSetDescriptorType and member.__name__ == "__dict__":
            stored = member.__get__(value)
            return stored if type(stored) is dict else None
    return None


def _is_own(kind: type) -> bool:
    module = _members(kind).get("__module__")
    return type(module) is str and module in _OWN_MODULES


def _parts(value: Any, most: int) -> tuple[str, int, list[Any], list[Any]] | None:
    """Its kind, its size, and its first keys and items. None if it cannot be looked into."""
    kind = type(value)
    if kind is list:
        return "list", len(value), [], value[:most]
    for row in _ROWS:
        if issubclass(kind, row):
            items = list(islice(row.__iter__(value), most))
            return "set" if row is frozenset else row.__name__, row.__len__(value), [], items
    if issubclass(kind, dict):
        pairs = list(islice(dict.items(value), most))
        # To follow its own order, an OrderedDict hashes its keys.
        if issubclass(kind, OrderedDict) and all(map(literal, dict.keys(value))):
            pairs = list(islice(OrderedDict.items(value), most))
        return "dict", dict.__len__(value), [key for key, _ in pairs], [item for _, item in pairs]
    if _is_own(kind):
        fields = {name: each for name, each in attributes(value).items() if is_data(each)}
        return "object", len(fields), list(fields)[:most], list(fields.values())[:most]
    if _name(kind) in ("SortedList", "SortedKeyList"):
        lists = attributes(value).get("_lists")
        if type(lists) is list and all(type(each) is list for each in lists):
            return "list", sum(map(len, lists)), [], list(islice(chain(*lists), most))
    return None


def _watcher(value: Any, size: int, most: int) -> Callable[[], Collection[Any]] | None:
    """A quick way to see what the value holds, or None if that cannot change."""
    kind = type(value)
    if kind is tuple or kind is str or kind is frozenset:
        return None
    if size <= most:
        if kind is list or kind is set or kind is deque:
            return repeat(value).__next__
        if issubclass(kind, dict) and not issubclass(kind, OrderedDict):
            keys, items = dict.keys(value), dict.values(value)
            return lambda: [*keys, *items]
        plain = len(_bases(kind)) == 2 and "__slots__" not in _members(kind)
        if plain and _is_own(kind) and (stored := _stored(value)) is not None:
            return repeat(stored.values()).__next__

    def read() -> list[Any]:
        _, size, keys, items = _parts(value, most) or ("", 0, [], [])
        return [intern(str(size)), *keys, *items]

    return read


class Heap:
    """The objects seen so far. Each is kept alive, so that no other can take its `id`."""

    def __init__(self, most_items: int, most_objects: int) -> None:
        """At most `most_objects` new ones are taken in between two calls of `take`."""
        self._most_items, self._most_objects = most_items, most_objects
        self._numbers: dict[int, int] = {}
        self._values: dict[int, Any] = {}
        self._written: dict[int, dict[str, Any]] = {}
        self._watchers: dict[int, Callable[[], Collection[Any]]] = {}
        self._held: dict[int, list[Any]] = {}
        self._changed: dict[int, dict[str, Any]] = {}
        self._pending: list[int] = []
        self._count = self._taken = 0
        self._crowded = 64

    def slot(self, value: Any) -> Slot:
        slot = self._slot(value)
        if self._pending:
            self._write_pending()
        return slot

    def look(self) -> None:
        """Writes anew each object that has changed. This runs at every step, so it loops in C."""
        now, before = list(map(call, self._watchers.values())), self._held.values()
        resized = map(ne, map(len, now), map(len, before))
        replaced = map(any, map(map, repeat(is_not), now, before))
        for number in list(compress(self._watchers, map(or_, resized, replaced))):
            self._write(number, self._written[number]["group"])
            self._write_pending()

    def take(self) -> dict[int, dict[str, Any]]:
        """The objects that are new or changed since the last call."""
        changed, self._changed, self._taken = self._changed, {}, self._count
        return changed

    @property
    def crowded(self) -> bool:
        return len(self._watchers) > self._crowded

    def keep_only(self, slots: Iterable[Slot]) -> None:
        """Stops watching what these do not lead to. Nodes stay, as the judge may hold them."""
        queue = [*slots, *(n for n, each in self._written.items() if each["kind"] == "object")]
        kept = set()
        for slot in queue:
            if type(slot) is int and slot not in kept:
                kept.add(slot)
                queue += self._written[slot]["keys"] + self._written[slot]["items"]
        for number in self._values.keys() - kept:
            del self._numbers[id(self._values.pop(number))], self._written[number]
            self._watchers.pop(number, None)
            self._held.pop(number, None)
        self._crowded = 2 * len(self._watchers) + 32

    def _slot(self, value: Any) -> Slot:
        if known := literal(value) or self._numbers.get(id(value)):
            return known
        if _parts(value, 0) is None:
            if type(value) is range:
                return f"range({literal(value.start)}, {literal(value.stop)})"
            return f"<{_name(type(value))[:_LONGEST_NAME]}>"
        if self._count - self._taken >= self._most_objects:
            return "…"
        self._count += 1
        self._numbers[id(value)], self._values[self._count] = self._count, value
        self._pending.append(self._count)
        return self._count

    def _slots(self, values: list[Any]) -> list[Slot]:
        """A row of integers, as in a table, is written without a call of ours for each."""
        integers = not any(map(is_not, map(type, values), repeat(int)))
        if integers and max(map(int.bit_length, values), default=0) <= _WIDEST_INTEGER:
            return [*map(repr, values)]
        return [*map(self._slot, values)]

    def _write_pending(self) -> None:
        for first in self._pending[:]:
            self._pending[:] = [first]
            for number in self._pending:
                self._write(number, first)
            if len(self._pending) == 1:
                self._written[first]["group"] = 0
        self._pending.clear()

    def _write(self, number: int, group: int) -> None:
        value, most = self._values[number], self._most_items
        kind, size, keys, items = _parts(value, most) or ("object", 0, [], [])
        named = kind == "object"
        written = {
            "kind": kind,
            "type": _name(type(value))[:_LONGEST_NAME],
            "size": size,
            "keys": [key[:_LONGEST_NAME] for key in keys] if named else [*map(self._slot, keys)],
            "items": self._slots(items),
            "group": group,
        }
        if written != self._written.get(number):
            self._written[number] = self._changed[number] = written
        if watcher := _watcher(value, size, most):
            self._watchers[number], self._held[number] = watcher, list(watcher())
