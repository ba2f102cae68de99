"""`string`, and the string that an encoder hands to its decoder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from judge.values.base import Misfit, ValueType
from judge.values.characters import Character
from judge.values.drawing import DrawnAs
from judge.values.notation import Value
from judge.values.rules import Rule
from judge.values.sequences import Sequence


@dataclass(frozen=True)
class String(Sequence):
    name: ClassVar[str] = "string"
    noun: ClassVar[str] = "a string in quotes"
    element: ValueType = field(default_factory=Character)

    @property
    def depth(self) -> int:
        return 0

    @property
    def wanted(self) -> str:
        return "a string"

    @property
    def drawn_as(self) -> DrawnAs:
        return "string"

    def misfit(self, value: Value) -> Misfit | None:
        return None if type(value) is str else self._not(value)

    def all_fit(self, values: list[Value]) -> bool:
        return set(map(type, values)) <= {str}

    def canonical(self, value: Value) -> Value:
        return value

    def sort_key(self, value: Value) -> Value:
        return value

    def map(self, value: Value, kind: type[ValueType], change: Callable[[Value], Value]) -> Value:
        if isinstance(self, kind) or isinstance(self.element, kind):
            return super().map(value, kind, change)
        return value

    def _item_rules(self) -> list[Rule]:
        return self.element.rules()

    def _joined(self, items: list[Value]) -> Value:
        return "".join(items)


@dataclass(frozen=True)
class Encoded(String):
    """It must reach the decoder unit for unit, even if it is no valid text, or is null."""

    @property
    def wire(self) -> str:
        return "encoded"
