"""`bool`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from judge.values.base import Misfit, ValueType, Weight
from judge.values.notation import Value
from judge.values.sampling import Sampler


@dataclass(frozen=True)
class Boolean(ValueType):
    name: ClassVar[str] = "bool"
    noun: ClassVar[str] = "true or false"

    @property
    def wanted(self) -> str:
        return "a boolean"

    def misfit(self, value: Value) -> Misfit | None:
        return None if type(value) is bool else self._not(value)

    def weight(self, value: Value) -> Weight:
        return Weight(1, value)

    def tiny(self) -> list[Value]:
        return [False, True]

    def generate(self, sampler: Sampler) -> Value:
        return sampler.rng.random() < 0.5

    def plainer(self, value: Value) -> Iterator[Value]:
        yield False
