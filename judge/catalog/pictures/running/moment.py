"""One call's variables at one moment of a replay. A browser sent them, so any may lead nowhere."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from judge.languages.snapshots import Object, Objects, Slot, Snapshot, fields, find, written

NODE_LINKS = frozenset(("next", "left", "right", "neighbors", "children"))
_LONGEST_CELL = 16


@dataclass(frozen=True)
class Moment:
    """`before` need hold only the objects that differed. It is None at the start of a call."""

    source: str
    line: int
    now: Snapshot
    before: Snapshot | None = None
    callers: Sequence[int] = ()
    # The texts of lists, by their slot and whether they are the earlier ones, once worked out.
    rows: dict[tuple[Slot, bool], list[str]] = field(default_factory=dict)

    @property
    def objects(self) -> Objects:
        return self.now["objects"]

    @cached_property
    def objects_before(self) -> Objects:
        return self.now["objects"] | (self.before["objects"] if self.before else {})

    @cached_property
    def variables(self) -> dict[str, Slot]:
        return _spread(self.now["variables"], self.objects)

    @cached_property
    def variables_before(self) -> dict[str, Slot]:
        return _spread((self.before or self.now)["variables"], self.objects_before)

    def find(self, slot: Slot | None) -> Object | None:
        return find(slot, self.objects)

    def fields(self, slot: Slot | None) -> dict[Slot, Slot]:
        return fields(self.find(slot))

    def earlier(self, slot: Slot | None) -> Object | None:
        return find(slot, self.objects_before)

    def integer(self, name: str) -> int | None:
        return integer(self.variables.get(name))

    def cell(self, slot: Slot, earlier: bool = False) -> str:
        """As short as it can be written: a string without its quotes, and a node as its value."""
        objects = self.objects_before if earlier else self.objects
        slot = fields(find(slot, objects)).get("val", slot)
        if text := string(slot):
            return text
        return written(slot, objects, _LONGEST_CELL).replace(", ", ",").replace(": ", ":")


def integer(slot: Slot | None) -> int | None:
    digits = slot.removeprefix("-") if isinstance(slot, str) else ""
    return int(str(slot)) if digits.isdecimal() and len(digits) < 10 else None


def string(slot: Slot | None) -> str | None:
    if isinstance(slot, str) and slot.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(slot)).encode(errors="replace").decode()
    return None


def _spread(variables: dict[str, Slot], objects: Objects) -> dict[str, Slot]:
    """The attributes of `self` count as variables, unless it is a node."""
    found = find(variables.get("self"), objects)
    if found is None or found["kind"] != "object" or NODE_LINKS & fields(found).keys():
        return variables
    own = {f"self.{name}": slot for name, slot in fields(found).items()}
    return {name: slot for name, slot in variables.items() if name != "self"} | own
