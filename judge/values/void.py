"""`void`: what a method gives that returns nothing."""

from dataclasses import dataclass
from typing import ClassVar

from judge.values.base import Misfit, ValueType
from judge.values.notation import Value
from judge.values.sampling import Sampler


@dataclass(frozen=True)
class Void(ValueType):
    name: ClassVar[str] = "void"
    noun: ClassVar[str] = "null"

    def misfit(self, value: Value) -> Misfit | None:
        return None if value is None else self._not(value)

    def tiny(self) -> list[Value]:
        return [None]

    def generate(self, sampler: Sampler) -> Value:
        return None


VOID = Void()
