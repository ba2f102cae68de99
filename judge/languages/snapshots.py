"""A running solution's values, as a driver writes them down. They are checked as untrusted.

A slot is the text of a value that has no parts, such as `3`, `None` or `"ab"`, or else the number
of an object. Text keeps a 2.0 or a long integer exact on its way through a browser.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, Strict, StringConstraints, TypeAdapter
from typing_extensions import TypedDict

Count = Annotated[int, Strict(), Field(ge=0, lt=2**31)]
Name = Annotated[str, StringConstraints(max_length=60)]
Slot = Annotated[
    Annotated[str, StringConstraints(max_length=1250)] | Count, Field(union_mode="left_to_right")
]
Slots = Annotated[list[Slot], Field(max_length=256)]
Number = Annotated[str, StringConstraints(pattern="^[0-9]{1,9}$")]


class Object(TypedDict):
    """`items` are the first of `size`. `keys` are a dict's keys, or an object's attribute names.

    Objects that were first seen together share a `group`. It is 0 for one that came alone.
    """

    kind: Literal["list", "tuple", "deque", "set", "str", "dict", "object"]
    type: Name
    size: Count
    keys: Slots
    items: Slots
    group: Count


Objects = Mapping[str, Object]
Variables = Annotated[dict[Name, Slot], Field(max_length=200)]


class Snapshot(TypedDict):
    variables: Variables
    objects: dict[Number, Object]


_BRACKETS = {"list": "[]", "deque": "[]", "tuple": "()", "set": "{}", "dict": "{}", "object": "()"}
_DEEPEST = 6


def find(slot: Slot | None, objects: Objects) -> Object | None:
    return objects.get(str(slot)) if isinstance(slot, int) else None


def fields(found: Object | None) -> dict[Slot, Slot]:
    """An object's attributes. Nothing else has any."""
    if not found or found["kind"] != "object":
        return {}
    return dict(zip(found["keys"], found["items"], strict=False))


def written(slot: Slot, objects: Objects, longest: int = 120) -> str:
    """Much as Python would print it, in time that depends on `longest` alone."""
    text = ""
    for piece in _pieces(slot, objects, ()):
        text += piece
        if len(text) > longest:
            return text[: longest - 1] + "…"
    return text


def crash_variables(body: object) -> dict[str, str] | None:
    """Each variable's text, from what a driver sent with a fault. None if that is no snapshot."""
    if body is None:
        return None
    try:
        snapshot = _adapter().validate_python(body)
    except ValueError:
        return None
    objects = snapshot["objects"]
    return {
        _storable(name): _storable(written(slot, objects))
        for name, slot in snapshot["variables"].items()
        if not is_bare_self(name, slot, objects)
    } or None


def is_bare_self(name: str, slot: Slot, objects: Objects) -> bool:
    return name == "self" and (found := find(slot, objects)) is not None and not found["size"]


@cache
def _adapter() -> TypeAdapter[Snapshot]:
    return TypeAdapter(Snapshot)


def _storable(text: str) -> str:
    return text.replace("\0", "\ufffd")


def _pieces(slot: Slot, objects: Objects, within: tuple[Slot, ...]) -> Iterator[str]:
    found = find(slot, objects)
    if found is None or slot in within or len(within) > _DEEPEST:
        yield slot if isinstance(slot, str) else "…"
        return
    kind, items, within = found["kind"], found["items"], (*within, slot)
    if kind == "str":
        yield '"' + "".join(str(each)[1:-1] for each in items) + "…" * (found["size"] > len(items))
        yield '"'
    elif "val" in (named := fields(found)):
        yield f"{found['type']}("
        yield from _pieces(named["val"], objects, within)
        yield ")"
    elif "children" in named:
        yield f"{found['type']}(…)"
    elif kind == "set" and not items:
        yield "set()"
    else:
        yield (found["type"] if kind == "object" else "") + _BRACKETS[kind][0]
        for n, item in enumerate(items):
            yield ", " * bool(n)
            for key in found["keys"][n : n + 1]:
                yield from _pieces(key, objects, within)
                yield "=" if kind == "object" else ": "
            yield from _pieces(item, objects, within)
        if found["size"] > len(items):
            yield ", …"
        yield "," * (kind == "tuple" and len(items) == 1) + _BRACKETS[kind][1]
