"""`float`: 64 bits, and right within a tolerance."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from judge.values.base import Difference, Misfit, ValueType, Weight
from judge.values.notation import Value
from judge.values.rules import Rule, between
from judge.values.sampling import Palette, Sampler
from judge.values.stated import Stated

_WIDEST = 1e15


@dataclass(frozen=True)
class Float(ValueType):
    name: ClassVar[str] = "float"
    noun: ClassVar[str] = "a number"
    range: tuple[float, float] | None = None
    tolerance: float = 1e-6

    def bounded(self, stated: Stated) -> Self:
        return replace(self, range=stated.take_range())

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is int:
            return None if value.bit_length() <= 53 else self._not(value)
        return None if type(value) is float and math.isfinite(value) else self._not(value)

    def rules(self) -> list[Rule]:
        return [between(*self.range)] if self.range else []

    def compared(self, order: str, tolerance: float) -> Self:
        return replace(self, tolerance=tolerance)

    def canonical(self, value: Value) -> Value:
        """Languages differ in whether they write 2 or 2.0, and in a sum's last digits."""
        return float(f"{value:.12g}")

    def difference(self, expected: Value, got: Value) -> Difference | None:
        close = abs(got - expected) <= self.tolerance * max(1, abs(expected))
        return None if close else Difference()

    def weight(self, value: Value) -> Weight:
        return Weight(1, abs(value), value < 0)

    def tiny(self) -> list[Value]:
        return [*dict.fromkeys(map(self._within, (0, 1, -1, 0.5, 2, -0.5)))]

    def generate(self, sampler: Sampler) -> Value:
        if sampler.palette is Palette.WIDE:
            drawn = sampler.rng.uniform(self._within(-_WIDEST), self._within(_WIDEST))
            return self._within(round(drawn, 5))
        pool = self.extremes(sampler) if sampler.palette is Palette.ENDS else self.tiny()
        return sampler.rng.choice(pool)

    def extremes(self, sampler: Sampler) -> list[Value]:
        return [self._within(-_WIDEST), self._within(_WIDEST)]

    def plainer(self, value: Value) -> Iterator[Value]:
        yield from (self._within(0), float(int(value)), round(value, 2), float(int(value / 2)))

    def _within(self, value: float) -> float:
        low, high = self.range or (-_WIDEST, _WIDEST)
        return float(max(low, min(value, high)))
