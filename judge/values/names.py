"""The names by which problem.toml knows the types. A new type is listed here."""

from collections.abc import Callable

from judge.values.base import ValueType
from judge.values.booleans import Boolean
from judge.values.characters import Character
from judge.values.edges import Edges
from judge.values.floats import Float
from judge.values.graphs import Graph
from judge.values.integers import Integer, Long
from judge.values.intervals import Interval
from judge.values.linked import LinkedList
from judge.values.lists import ListOf
from judge.values.references import Cycle, Member
from judge.values.strings import String
from judge.values.trees import Tree
from judge.values.void import VOID

_TYPES: dict[str, ValueType] = {
    "int": Integer(),
    "long": Long(),
    "float": Float(),
    "bool": Boolean(),
    "char": Character(),
    "string": String(),
    "Interval": Interval(),
    "ListNode": LinkedList(),
    "TreeNode": Tree(),
    "Node": Graph(),
}
_WITHIN: dict[str, Callable[..., ValueType]] = {"TreeNode": Member, "cycle": Cycle, "Edge[]": Edges}
# The types that mean nothing alone, and what each is within.
ONLY_WITHIN = {"cycle": ("the list that it is in", "head"), "Edge[]": ("its count of nodes", "n")}
# So that a signature can be copied from Java.
_ALSO = {
    "Integer": "int",
    "Long": "long",
    "double": "float",
    "Double": "float",
    "boolean": "bool",
    "Boolean": "bool",
    "Character": "char",
    "String": "string",
}
_DEEPEST = 8


def parse_type(text: str, within: str | None = None) -> ValueType:
    """The type, with no constraints. Raises ValueError."""
    if within is not None:
        if text not in _WITHIN:
            raise ValueError(f"only {', '.join(_WITHIN)} can be within another parameter")
        return _WITHIN[text](within=within)
    if text in ONLY_WITHIN:
        owner, example = ONLY_WITHIN[text]
        raise ValueError(f'{text} needs {owner}, as in within = "{example}"')
    if text == "void":
        return VOID
    found = _parse(text) if text.count("[") + text.count("<") <= _DEEPEST else None
    if found is None:
        raise ValueError(
            f"unknown type {text!r:.80}: use one of {', '.join(_TYPES)}, "
            "with [] or List<> for each level of list"
        )
    return found


def _parse(text: str) -> ValueType | None:
    if text.endswith("[]"):
        # `string[]` is a List in Java, and `String[]` an array.
        inner, java_list = text[:-2], text.startswith("string")
    elif text.startswith("List<") and text.endswith(">"):
        inner, java_list = text[5:-1], True
    else:
        return _TYPES.get(_ALSO.get(text, text))
    element = _parse(inner)
    return element and ListOf(element, java_list=java_list)
