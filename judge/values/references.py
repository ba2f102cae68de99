"""Values that point into another argument, which `within` names."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from judge.values.base import ValueType
from judge.values.drawing import Mark
from judge.values.integers import Integer
from judge.values.linked import LinkedList
from judge.values.notation import Value
from judge.values.stated import Stated
from judge.values.trees import Tree, labels


@dataclass(frozen=True)
class Reference(Integer):
    """It is written as an integer, and the other argument says which ones are allowed."""

    # False if it only says how to build the other argument.
    passed: ClassVar[bool] = True
    within: str = ""

    def bounded(self, stated: Stated) -> Self:
        return self

    @abstractmethod
    def require_owner(self, owner: ValueType) -> None:
        """Raise ValueError unless this can point into a value of that type."""

    @abstractmethod
    def options(self, owner: Value) -> list[int]: ...

    @abstractmethod
    def text(self, name: str) -> str:
        """The constraint, in words."""

    @abstractmethod
    def mark(self, name: str, value: int, owner: Value) -> Mark | None: ...


@dataclass(frozen=True)
class Member(Reference):
    """One node of a tree, written as its value. The solution is given the very node."""

    name: ClassVar[str] = "TreeNode"
    noun: ClassVar[str] = "a node's value"

    @property
    def wire(self) -> str:
        return "member"

    @property
    def wanted(self) -> str:
        return f"a node of {self.within}"

    def require_owner(self, owner: ValueType) -> None:
        if not (isinstance(owner, Tree) and owner.distinct):
            raise ValueError(f"{self.within} must be a TreeNode that is distinct or a search tree")

    def options(self, owner: Value) -> list[int]:
        return labels(owner)

    def text(self, name: str) -> str:
        return f"{name} is a node of {self.within}"

    def mark(self, name: str, value: int, owner: Value) -> Mark | None:
        return Mark("pointer", (owner.index(value),), name) if value in owner else None


@dataclass(frozen=True)
class Cycle(Reference):
    """The index of the node that a linked list's last node points back to, or -1 for none."""

    passed: ClassVar[bool] = False

    @property
    def wire(self) -> str:
        return "cycle"

    def require_owner(self, owner: ValueType) -> None:
        if not isinstance(owner, LinkedList):
            raise ValueError(f"{self.within} must be a ListNode")

    def options(self, owner: Value) -> list[int]:
        return list(range(-1, len(owner)))

    def text(self, name: str) -> str:
        return f"{name} is an index in {self.within}, or −1"

    def mark(self, name: str, value: int, owner: Value) -> Mark | None:
        return Mark("loop", (value,), name) if value >= 0 else None
