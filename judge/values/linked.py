"""`ListNode`: a singly linked list of integers, written as its values in order."""

from dataclasses import dataclass, field
from typing import ClassVar

from judge.values.base import ValueType
from judge.values.drawing import DrawnAs
from judge.values.integers import Integer
from judge.values.notation import Value
from judge.values.sequences import Sequence


@dataclass(frozen=True)
class LinkedList(Sequence):
    name: ClassVar[str] = "ListNode"
    noun: ClassVar[str] = "a list of the nodes' values, such as [1, 2, 3]"
    list_drawn_as: ClassVar[DrawnAs] = "lists"
    element: ValueType = field(default_factory=Integer)

    @property
    def wanted(self) -> str:
        return "a linked list of integers that ends"

    @property
    def drawn_as(self) -> DrawnAs:
        return "list"

    def numbered(self, value: Value) -> Value:
        return value if self._is_distinct(value) else list(range(1, len(value) + 1))

    def size_label(self, name: str) -> str:
        return f"nodes in {name}"
