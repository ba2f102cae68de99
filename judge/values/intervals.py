"""`Interval`: `[start, end]`. To a solution it is an `int[]`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, combinations_with_replacement
from typing import ClassVar, Self

from judge.values.base import Misfit, ValueType, Weight
from judge.values.drawing import DrawnAs
from judge.values.integers import Integer
from judge.values.notation import Value
from judge.values.rules import Rule, each, one_deeper
from judge.values.sampling import Palette, Sampler
from judge.values.stated import Stated


@dataclass(frozen=True)
class Interval(ValueType):
    """If it is `proper`, it ends after it starts."""

    name: ClassVar[str] = "int"
    noun: ClassVar[str] = "a pair [start, end]"
    list_drawn_as: ClassVar[DrawnAs] = "intervals"
    point: Integer = field(default_factory=Integer)
    proper: bool = False

    @property
    def levels(self) -> tuple[bool, ...]:
        return (False,)

    @property
    def depth(self) -> int:
        return 1

    @property
    def drawn_as(self) -> DrawnAs:
        return "intervals"

    def bounded(self, stated: Stated) -> Self:
        return replace(self, point=self.point.bounded(stated), proper=stated.take("proper"))

    def misfit(self, value: Value) -> Misfit | None:
        fits = type(value) is list and len(value) == 2 and not any(map(self.point.misfit, value))
        return None if fits else self._not(value)

    def all_fit(self, values: list[Value]) -> bool:
        if set(map(type, values)) - {list} or set(map(len, values)) - {2}:
            return False
        return self.point.all_fit(list(chain.from_iterable(values)))

    def rules(self) -> list[Rule]:
        order = f"{{}} is [start, end], with start {'<' if self.proper else '≤'} end"
        ordered = each(order, lambda pair: pair[0] + self.proper <= pair[1])
        return [ordered, *one_deeper(self.point.rules())]

    def sort_key(self, value: Value) -> Value:
        return tuple(value)

    def weight(self, value: Value) -> Weight:
        return self.point.total_weight(value)

    def tiny(self) -> list[Value]:
        start = self.point.origin
        pairs = [[start + a, start + b] for a, b in ((0, 1), (1, 2), (0, 2))]
        pairs += map(list, combinations_with_replacement(range(start, start + 4), 2))
        return [*{tuple(pair): pair for pair in pairs if pair[0] + self.proper <= pair[1]}.values()]

    def generate(self, sampler: Sampler) -> Value:
        return self.many(sampler, 1)[0]

    def many(self, sampler: Sampler, count: int, distinct: bool = False) -> list[Value]:
        """Short ones mostly, or nearly all would overlap."""
        (low, high), rng = self.point.bounds, sampler.rng
        wide = sampler.palette in (Palette.WIDE, Palette.ENDS)
        reach = rng.choice((1, 3, (high - low) // max(count, 1) + 1 if wide else 6, high - low))
        starts = sampler.integers(low, high - self.proper, count, distinct)
        return [[at, min(at + rng.randint(self.proper, reach), high)] for at in starts]

    def apart(self, sampler: Sampler, count: int) -> list[Value]:
        """No two share a point. There are fewer than `count` only if the range is too narrow."""
        points = sorted(sampler.integers(*self.point.bounds, 2 * count, distinct=True))
        pairs = zip(points[::2], points[1::2], strict=False)
        return [[a, b if self.proper or sampler.rng.random() < 0.8 else a] for a, b in pairs]

    def extremes(self, sampler: Sampler) -> list[Value]:
        low, high = self.point.bounds
        return [[low, low + self.proper], [high - self.proper, high], [low, high]]

    def plainer(self, value: Value) -> Iterator[Value]:
        start, end = value
        for lower in self.point.plainer(start):
            yield from ([lower, end - start + lower], [lower, end])
        yield from ([start, lower] for lower in self.point.plainer(end))

    def map(self, value: Value, kind: type[ValueType], change: Callable[[Value], Value]) -> Value:
        return [self.point.map(each, kind, change) for each in value]
