"""A list of any other type: `int[]`, `char[][]`, `List<String>`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import isqrt
from typing import ClassVar, Self

from judge.values import shapes
from judge.values.base import Difference, stretches, without
from judge.values.drawing import DrawnAs
from judge.values.intervals import Interval
from judge.values.notation import Value
from judge.values.rules import Rule, between, each, measured
from judge.values.sampling import Sampler, clamp
from judge.values.sequences import Sequence, unordered_difference
from judge.values.stated import Stated

# The items of a generated list of lists hold about this many values in all, at most.
_MOST_INNER = 200_000
_TINY_CELLS = 6


@dataclass(frozen=True)
class ListOf(Sequence):
    """`total` bounds the sum of its items' sizes. `java_list` changes only Java's starter."""

    noun: ClassVar[str] = "a list"
    list_drawn_as: ClassVar[DrawnAs] = "grid"
    java_list: bool = False
    unordered: bool = False
    total: int | None = None

    @property
    def core(self) -> str:
        return self.element.core

    @property
    def levels(self) -> tuple[bool, ...]:
        return (self.java_list, *self.element.levels)

    @property
    def wanted(self) -> str:
        return f"a list of type {self}"

    @property
    def drawn_as(self) -> DrawnAs:
        return self.element.list_drawn_as

    def bounded(self, stated: Stated) -> "ListOf":
        # Asked first, since `stated` moves on to the items.
        apart = isinstance(self.element, Interval) and stated.take("apart")
        rows = type(self.element) is ListOf
        square, rectangular = rows and stated.take("square"), rows and stated.take("rectangular")
        total = stated.take_total() if self.element.sizes else None
        plain = replace(super().bounded(stated), total=total)
        if apart:
            return Apart(**vars(plain))
        return Grid(**vars(plain), square=square) if square or rectangular else plain

    def rules(self) -> list[Rule]:
        if self.total is None:
            return super().rules()
        subject = "the total length of the items of {}"
        return [*super().rules(), measured(between(0, self.total), subject, self.size)]

    def compared(self, order: str, tolerance: float) -> Self:
        element = self.element.compared("deep" if order == "deep" else "exact", tolerance)
        return replace(self, element=element, unordered=order != "exact")

    def canonical(self, value: Value) -> Value:
        items = super().canonical(value)
        return sorted(items, key=self.element.sort_key) if self.unordered else items

    def difference(self, expected: Value, got: Value) -> Difference | None:
        if self.unordered and expected != got:
            return unordered_difference(self.element, expected, got)
        return super().difference(expected, got)

    @property
    def sizes(self) -> tuple[int, int]:
        return (0, self.total) if self.total else self.allowed_lengths

    def size(self, value: Value) -> int:
        return sum(map(self.element.size, value)) if self.total else len(value)

    def size_label(self, name: str) -> str:
        return f"values in all of {name}" if self.total else f"len({name})"

    def generate(self, sampler: Sampler) -> Value:
        if not (self.total and self.element.sizes):
            return super().generate(sampler)
        size, longest = min(sampler.size, self.total), max(self.element.sizes[1], 1)
        count = sampler.pick((2 * isqrt(size), size, size // longest + 1, isqrt(size)))
        parts = shapes.split(sampler.rng, size, clamp(count, *self.allowed_lengths))
        return self._conformed([self.element.generate(sampler.part(part)) for part in parts])

    def shorter(self, value: Value) -> Iterator[Value]:
        """A table can lose a row, a column, or both at once."""
        table = isinstance(self.element, ListOf)
        for start, end in stretches(len(value)):
            kept = without(value, start, end)
            if table:
                yield [without(row, start, end) for row in kept]
            yield kept
        for start, end in stretches(max(map(len, value), default=0) if table else 0):
            yield [without(row, start, end) for row in value]

    def _items(self, sampler: Sampler, count: int) -> list[Value]:
        if self.element.sizes:
            # Short items are the ones that turn out alike, and long ones cost the most.
            longest = min(self.element.sizes[1], _MOST_INNER // max(count, 1))
            sampler = sampler.part(min(longest, sampler.rng.choice((3, sampler.size + 1))))
        return super()._items(sampler, count)


@dataclass(frozen=True)
class Apart(ListOf):
    """Intervals in order, of which no two overlap or touch."""

    def rules(self) -> list[Rule]:
        words = "{} is sorted, and each interval ends before the next starts"
        rule = each(words, lambda pairs: all(a[1] < b[0] for a, b in pairwise(pairs)))
        return [*super().rules(), rule]

    def generate(self, sampler: Sampler) -> Value:
        """They can be arranged in only one way."""
        return self._items(sampler, sampler.count(self.allowed_lengths))

    def _items(self, sampler: Sampler, count: int) -> list[Value]:
        assert isinstance(self.element, Interval)
        return self.element.apart(sampler, count)

    def _conformed(self, items: list[Value]) -> Value:
        kept: list[Value] = []
        for pair in sorted(items):
            if not kept or kept[-1][1] < pair[0]:
                kept.append(pair)
        return kept


@dataclass(frozen=True)
class Grid(ListOf):
    """A list of rows of one length. Its size is its number of cells."""

    square: bool = False

    @property
    def _row(self) -> Sequence:
        assert isinstance(self.element, Sequence)
        return self.element

    def rules(self) -> list[Rule]:
        if self.square:
            rule = each("{} is square", lambda rows: set(map(len, rows)) <= {len(rows)})
        else:
            rule = each("{} has rows of one length", lambda rows: len(set(map(len, rows))) <= 1)
        return [*super().rules(), rule]

    @property
    def sizes(self) -> tuple[int, int]:
        (low, high), (least, most) = self.allowed_lengths, self._row.allowed_lengths
        return low * least, high * most

    def size(self, value: Value) -> int:
        return sum(map(len, value))

    def size_label(self, name: str) -> str:
        return f"cells in {name}"

    def tiny(self) -> list[Value]:
        cells, found = self._row.element.tiny(), []
        for rows, columns in dict.fromkeys(
            self._sides(*pair) for pair in product(range(4), range(4))
        ):
            if (count := rows * columns) <= _TINY_CELLS:
                fillings = product(cells[: 3 if count <= 4 else 2], repeat=count)
                found += [shapes.grid([*filling], rows, columns) for filling in fillings]
        return found

    def generate(self, sampler: Sampler) -> Value:
        size, side = sampler.size, isqrt(sampler.size)
        height = sampler.rng.choice((side, side, side + 1, 1, 2, size))
        least = -(-size // max(self._row.allowed_lengths[1], 1))
        height = clamp(side if self.square else max(height, least), *self.allowed_lengths)
        rows, columns = self._sides(height, size // max(height, 1))
        element = self._row.element
        cells = element.many(sampler, rows * columns)
        shape = sampler.pick(("random", "snake", *shapes.ARRANGEMENTS[1:]))
        if shape == "snake" and cells:
            off, on = min(cells, key=element.sort_key), max(cells, key=element.sort_key)
            return shapes.snake(rows, columns, on, off)
        arranged = shapes.arranged(cells, shape if cells else "random", element.sort_key)
        return shapes.grid(arranged, rows, columns)

    def extremes(self, sampler: Sampler) -> list[Value]:
        element = self._row.element
        ends, high, wide = element.extremes(sampler), self.allowed_lengths[1], self._row.sizes[1]
        found = []
        for rows, columns in (self._sides(1, 1), self._sides(2, 3), self._sides(3, 2)):
            found += [shapes.grid([end] * rows * columns, rows, columns) for end in ends]
        for rows, columns in () if self.square else (self._sides(1, wide), self._sides(high, 1)):
            found.append(shapes.grid(element.many(sampler, rows * columns), rows, columns))
        return found

    def _sides(self, rows: int, columns: int) -> tuple[int, int]:
        rows = clamp(rows, *self.allowed_lengths)
        return rows, rows if self.square else clamp(columns, *self._row.allowed_lengths)
