"""Makes a case's calls, as the outline in `judge.languages.wire` describes them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from typing import Any

from . import nodes

Outline = dict[str, Any]


class Method:
    """One method of the outline. `names` are the solution's, which may have node classes."""

    def __init__(self, outline: Outline, names: dict[str, Any]) -> None:
        self.name: str = outline["name"]
        self._parameters, self._changes = outline["parameters"], outline["changes"]
        self.passed = [each["name"] for each in self._parameters if each["type"] != "cycle"]
        changed = None if self._changes is None else self._parameters[self._changes]
        self._answer: str = changed["type"] if changed else outline["returns"]
        cores = {each["type"].rstrip("[]") for each in self._parameters}
        self._makers = {name: _maker(name, names) for name in cores & nodes.BUILDERS.keys()}
        self._levels = self._answer.count("[]")
        self._writer = nodes.WRITERS.get(self._answer.rstrip("[]"))

    def call(self, function: Callable[..., Any], args: list[Any]) -> Any:
        given: list[Any] = []
        if self._makers:
            args = self._built(args, given)
        result = function(*args)
        if self._changes is not None:
            hidden = [each["type"] for each in self._parameters[: self._changes]].count("cycle")
            result = args[self._changes - hidden]
        elif self._answer == "void":
            return None
        if self._levels:
            result = _listed(result, self._levels)
        return self._written(result, self._answer, given) if self._writer else result

    def _built(self, args: list[Any], given: list[Any]) -> list[Any]:
        made: list[list[Any]] = [[] for _ in args]
        parts = list(zip(self._parameters, args, made, strict=True))
        built = [self._value(value, each["type"], its) for each, value, its in parts]
        for n, (each, value, its) in enumerate(parts):
            given += its
            if each["type"] == "member":
                built[n] = next(node for node in made[each["within"]] if node.val == value)
            elif each["type"] == "cycle" and value >= 0:
                made[each["within"]][-1].next = made[each["within"]][value]
        return [
            value for value, part in zip(built, parts, strict=True) if part[0]["type"] != "cycle"
        ]

    def _value(self, value: Any, kind: str, made: list[Any]) -> Any:
        if kind in self._makers:
            fresh = nodes.BUILDERS[kind](value, self._makers[kind])
            made += fresh
            return fresh[0] if fresh else None
        if kind.rstrip("[]") in self._makers:
            return [self._value(item, kind[:-2], made) for item in value]
        return value

    def _written(self, value: Any, kind: str, given: list[Any]) -> Any:
        if not kind.endswith("[]"):
            return nodes.WRITERS[kind](value, given)
        listed = isinstance(value, list)
        return [self._written(item, kind[:-2], given) for item in value] if listed else value


class Caller:
    """After an exception, `last` is the method that was being called, and its function."""

    def __init__(self, outline: Outline, solution: Any, names: dict[str, Any]) -> None:
        self._solution, self._scripted = solution, outline["scripted"]
        self._constructor = Method(outline["constructor"], names)
        self._methods = {each["name"]: Method(each, names) for each in outline["methods"]}
        self._first = next(iter(self._methods.values()))
        self.last: tuple[Method, Any] | None = None

    def answer(self, args: list[Any]) -> Any:
        if not self._scripted:
            self.last = None
            function = getattr(self._solution(), self._first.name)
            self.last = self._first, function
            return self._first.call(function, args)
        names, arguments = args
        self.last = self._constructor, self._solution
        made: list[Any] = []
        self._constructor.call(lambda *given: made.append(self._solution(*given)), arguments[0])
        results: list[Any] = [None]
        for name, given in zip(names[1:], arguments[1:], strict=True):
            method, function = self.last = self._methods[name], getattr(made[0], name)
            results.append(method.call(function, given))
        return results


def _listed(value: Any, levels: int) -> Any:
    """A set, a generator or the like stands for a list. A list is copied: it may change later."""
    if type(value) is not list and (
        isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable)
    ):
        return value
    return [_listed(item, levels - 1) for item in value] if levels > 1 else list(value)


def _maker(name: str, names: dict[str, Any]) -> nodes.Make:
    """The solution's own class, if it makes such a node from a value, or that and empty links."""
    ours: nodes.Make = nodes.CLASSES[name]
    own: nodes.Make = names.get(name, ours)
    _, *links = nodes.FIELDS[name].values()
    ways: list[nodes.Make] = [own, lambda value: own(value, *map(copy, links))]
    for make in ways:
        with suppress(Exception):
            sample = make(1)
            if all(getattr(sample, field) == value for field, value in nodes.FIELDS[name].items()):
                return make
    return ours
