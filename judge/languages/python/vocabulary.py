"""The names that a Python solution has without an import, for an editor to offer and to accept."""

import builtins
import keyword
import typing
from dataclasses import dataclass
from functools import cache
from types import ModuleType

from judge.languages.python.driver import nodes, prelude

# The classes of these packages have their members listed, as has every module.
_CONTAINERS_FROM = ("builtins", "collections", "sortedcontainers")


@dataclass(frozen=True)
class Vocabulary:
    keywords: list[str]
    names: list[str]
    # By the name of a module or a class.
    members: dict[str, list[str]]


@cache
def vocabulary() -> Vocabulary:
    known = vars(builtins) | prelude.EXITS | prelude.names()
    public = {name: value for name, value in sorted(known.items()) if not name.startswith("_")}
    members = {name: found for name, value in public.items() if (found := _members(name, value))}
    return Vocabulary(list(keyword.kwlist), list(public), members)


def _members(name: str, value: object) -> list[str]:
    if name in nodes.FIELDS:
        return list(nodes.FIELDS[name])
    value = typing.get_origin(value) or value
    is_container = (
        isinstance(value, type)
        and not issubclass(value, BaseException)
        and value.__module__.partition(".")[0] in _CONTAINERS_FROM
    )
    if not is_container and not isinstance(value, ModuleType):
        return []
    return [each for each in getattr(value, "__all__", dir(value)) if not each.startswith("_")]
