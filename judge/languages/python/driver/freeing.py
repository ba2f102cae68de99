"""Frees long chains of objects without recursion, for Python on WebAssembly.

Python frees what an object holds from inside the call that frees the object. Natively it breaks off
before the stack runs out, but on WebAssembly it cannot see that stack. So an object that is being
freed puts what it holds on a pile, and only the outermost one works through the pile.
"""

import builtins
from collections.abc import Iterable
from contextlib import suppress
from gc import get_referents, is_tracked
from sys import getrefcount
from types import MemberDescriptorType
from typing import Any

_pile: list[object] = []
# By `id`, since a class's hash may be the solution's own code.
_covered: dict[int, type] = {}
_set = object.__setattr__


def install(classes: Iterable[type], module: str) -> None:
    """For these classes, and for the plain ones that `module` goes on to define."""
    build = builtins.__build_class__

    def build_class(*args: Any, **keywords: Any) -> Any:
        made = build(*args, **keywords)
        plain = type(made) is type and made.__base__ is object
        if plain and made.__module__ == module and not hasattr(made, "__del__"):
            _cover(made)
        return made

    builtins.__build_class__ = build_class
    for each in classes:
        _cover(each)


def drop_traceback(error: BaseException) -> None:
    """It is a chain too, as long as the recursion was deep."""
    _pile.append(error.__traceback__)
    error.__traceback__ = None
    _work_through()


def _cover(owner: Any) -> None:
    owner.__del__ = _let_go
    _covered[id(owner)] = owner


def _let_go(self: object) -> None:
    outermost = not _pile
    try:
        _pile.extend(filter(is_tracked, vars(self).values()))
        if _pile:
            # Replaced and not emptied, since two objects may share one.
            _set(self, "__dict__", {})
    except TypeError:
        for slot in vars(type(self)).values():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):
                    _pile.append(slot.__get__(self))
                    slot.__delete__(self)
    if outermost and _pile:
        _work_through()


def _work_through() -> None:
    # It stays at the bottom until the end, so that no other object finds the pile empty.
    _pile.insert(0, None)
    item = object()
    held_only_here = getrefcount(item)
    try:
        while (item := _pile.pop()) is not None or _pile:
            # A dict of dicts, say, cannot do this for itself.
            if id(type(item)) not in _covered and getrefcount(item) == held_only_here:
                _pile.extend(filter(is_tracked, get_referents(item)))
            del item
    finally:
        _pile.clear()
