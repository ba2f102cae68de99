"""`int` and `long`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, floor
from typing import ClassVar, Self

from judge.values.base import Misfit, ValueType, Weight
from judge.values.notation import Value, show
from judge.values.rules import Rule, between
from judge.values.sampling import Sampler, clamp, nearest_to_zero
from judge.values.stated import Stated


@dataclass(frozen=True)
class Integer(ValueType):
    name: ClassVar[str] = "int"
    noun: ClassVar[str] = "an integer"
    bits: ClassVar[int] = 32
    range: tuple[float, float] | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        half = 1 << self.bits - 1
        low, high = self.range or (-half, half)
        return ceil(max(low, -half)), floor(min(high, half - 1))

    @property
    def origin(self) -> int:
        """The allowed value that is nearest to zero."""
        return clamp(0, *self.bounds)

    def bounded(self, stated: Stated) -> Self:
        return replace(self, range=stated.take_range())

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is not int:
            return self._not(value)
        if not -(1 << self.bits - 1) <= value < 1 << self.bits - 1:
            return Misfit(f"must fit in a {self.bits}-bit integer, and {show(value)} does not")
        return None

    def all_fit(self, values: list[Value]) -> bool:
        if set(map(type, values)) - {int}:
            return False
        return not values or not (self.misfit(min(values)) or self.misfit(max(values)))

    def rules(self) -> list[Rule]:
        return [between(*self.range)] if self.range else []

    def weight(self, value: Value) -> Weight:
        return Weight(1, abs(value), value < 0)

    def total_weight(self, values: list[Value]) -> Weight:
        return Weight(len(values), sum(map(abs, values)), sum(map((0).__gt__, values)))

    def tiny(self) -> list[Value]:
        return nearest_to_zero(*self.bounds, 12)

    def generate(self, sampler: Sampler) -> Value:
        return self.many(sampler, 1)[0]

    def many(self, sampler: Sampler, count: int, distinct: bool = False) -> list[Value]:
        return sampler.integers(*self.bounds, count, distinct)

    def extremes(self, sampler: Sampler) -> list[Value]:
        low, high = self.bounds
        return [low, high, min(low + 1, high), max(high - 1, low)]

    def plainer(self, value: Value) -> Iterator[Value]:
        yield from (value + step for step in steps(self.origin - value))
        # -1 often stands for "nothing here", which the problem's own size may prefer.
        yield from (abs(value), -1)


@dataclass(frozen=True)
class Long(Integer):
    name: ClassVar[str] = "long"
    bits: ClassVar[int] = 64


def steps(distance: int) -> list[int]:
    """All the way, half of it, and so on; then short steps, since a failure may be periodic."""
    lengths = {abs(distance) >> shift for shift in range(abs(distance).bit_length())}
    lengths.update(range(1, min(abs(distance), 6) + 1))
    return [length if distance > 0 else -length for length in sorted(lengths, reverse=True)]
