"""What lists, strings and linked lists share: items of one type, in a row."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Self

from judge.values import shapes
from judge.values.base import Difference, Misfit, ValueType, Weight, stretches, without
from judge.values.notation import Value, indexed, show
from judge.values.rules import Rule, between, each, measured, one_deeper
from judge.values.sampling import Sampler, clamp
from judge.values.stated import Stated

_LONGEST = 10**5
# Tiny values are listed for as long as there are no more than this many of one length.
_TINY_OF_A_LENGTH = 81


@dataclass(frozen=True)
class Sequence(ValueType):
    element: ValueType
    lengths: tuple[int, int] | None = None
    distinct: bool = False
    sorted: bool = False
    rotated: bool = False

    @property
    def depth(self) -> int:
        return 1 + self.element.depth

    @property
    def allowed_lengths(self) -> tuple[int, int]:
        return self.lengths or (0, _LONGEST)

    def bounded(self, stated: Stated) -> Self:
        lengths, distinct = stated.take_lengths(), stated.take("distinct")
        ordered = replace(self, lengths=lengths, distinct=distinct, sorted=stated.take("sorted"))
        ordered = replace(ordered, rotated=stated.take("rotated"))
        return replace(ordered, element=self.element.bounded(stated.descend()))

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is not list:
            return self._not(value)
        if self.element.all_fit(value):
            return None
        misfits = enumerate(map(self.element.misfit, value))
        return next(misfit.inside(index) for index, misfit in misfits if misfit)

    def rules(self) -> list[Rule]:
        rules = [measured(between(*self.lengths), "len({})", len)] if self.lengths else []
        rules += self._item_rules()
        if self.distinct:
            rules.append(each("{} has no value twice", self._is_distinct))
        if self.sorted:
            rules.append(each("{} is sorted, lowest first", self._is_sorted))
        if self.rotated:
            rules.append(each("{} is a sorted list, rotated by any amount", self._is_rotated))
        return rules

    def compared(self, order: str, tolerance: float) -> Self:
        return replace(self, element=self.element.compared("exact", tolerance))

    def canonical(self, value: Value) -> Value:
        return self._joined([*map(self.element.canonical, value)])

    def sort_key(self, value: Value) -> Value:
        return tuple(map(self.element.sort_key, value))

    def difference(self, expected: Value, got: Value) -> Difference | None:
        if expected == got:
            return None
        for index, (wanted, found) in enumerate(zip(expected, got, strict=False)):
            if wanted != found and (inner := self.element.difference(wanted, found)):
                at = (index, *(inner.expected_at or ())), (index, *(inner.got_at or ()))
                return Difference(*at, f"Your answer first differs at {indexed(at[0])}.")
        if len(expected) == len(got):
            return None
        end = (min(len(expected), len(got)),)
        return Difference(end, end, f"Your answer's length is {len(got):,}, not {len(expected):,}.")

    @property
    def sizes(self) -> tuple[int, int]:
        return self.allowed_lengths

    def size(self, value: Value) -> int:
        return len(value)

    def size_label(self, name: str) -> str:
        return f"len({name})"

    def weight(self, value: Value) -> Weight:
        items = self.element.total_weight(value)
        return items._replace(length=items.length + 1)

    def tiny(self) -> list[Value]:
        (low, high), known = self.allowed_lengths, self.element.tiny()
        found = []
        for length in range(low, min(high, max(low, 4)) + 1):
            items = known[: max(3, length * self.distinct)]
            if len(items) ** length > _TINY_OF_A_LENGTH:
                items = items[:length] if self.distinct and length <= 5 else items[:2]
            if length <= 5:
                found += [self._conformed([*row]) for row in product(items, repeat=length)]
        return list({repr(value): value for value in found}.values())

    def generate(self, sampler: Sampler) -> Value:
        items = self._items(sampler, sampler.count(self.allowed_lengths))
        arrangement = sampler.pick(shapes.ORDERS if self.distinct else shapes.ARRANGEMENTS)
        return self._conformed(shapes.arranged(items, arrangement, self.element.sort_key))

    def extremes(self, sampler: Sampler) -> list[Value]:
        ends = self.element.extremes(sampler)
        others = self._items(sampler, clamp(3, *self.allowed_lengths))
        rows = [[end] * clamp(n, *self.allowed_lengths) for end in ends for n in (1, 3)]
        rows += [[end, *others[1:]] for end in ends] + [[*others[1:], end] for end in ends]
        rows += [ends, ends[::-1]] * bool(ends)
        return [self._conformed(row) for row in rows]

    def echo(self, sampler: Sampler, value: Value) -> Value:
        """The same, a beginning of it, a stretch of it, shuffled, or with one item changed."""
        rng, items = sampler.rng, list(value)
        if not items:
            return value
        start, end = sorted(rng.choices(range(len(items)), k=2))
        match rng.choice(("same", "beginning", "stretch", "shuffled", "changed")):
            case "beginning":
                items = items[: end + 1]
            case "stretch":
                items = items[start : end + 1]
            case "shuffled":
                rng.shuffle(items)
            case "changed":
                items[end] = self.element.generate(sampler)
        return self._conformed(items)

    def shorter(self, value: Value) -> Iterator[Value]:
        return (without(value, start, end) for start, end in stretches(len(value)))

    def plainer(self, value: Value) -> Iterator[Value]:
        items, element = list(value), self.element
        for n, item in enumerate(items):
            for plainer in (*element.shorter(item), *element.plainer(item)):
                yield self._joined([*items[:n], plainer, *items[n + 1 :]])

    def map(self, value: Value, kind: type[ValueType], change: Callable[[Value], Value]) -> Value:
        if isinstance(self, kind):
            return change(value)
        return self._joined([self.element.map(item, kind, change) for item in value])

    def _item_rules(self) -> list[Rule]:
        return one_deeper(self.element.rules())

    def _items(self, sampler: Sampler, count: int) -> list[Value]:
        return self.element.many(sampler, count, self.distinct)

    def _joined(self, items: list[Value]) -> Value:
        return items

    def _conformed(self, items: list[Value]) -> Value:
        key = self.element.sort_key
        if self.distinct:
            items = list({key(item): item for item in items}.values())
        if self.rotated and items:
            # The lowest stays where it is, so each arrangement gives its own rotation.
            turn, items = items.index(min(items, key=key)), sorted(items, key=key)
            items = items[-turn:] + items[:-turn]
        return self._joined(sorted(items, key=key) if self.sorted else items)

    def _is_distinct(self, value: Value) -> bool:
        return len(set(self.sort_key(value))) == len(value)

    def _is_sorted(self, value: Value) -> bool:
        return all(a <= b for a, b in pairwise(self.sort_key(value)))

    def _is_rotated(self, value: Value) -> bool:
        keys = self.sort_key(value)
        return sum(1 for a, b in pairwise(keys + keys[:1]) if a > b) <= 1


def unordered_difference(element: ValueType, expected: Value, got: Value) -> Difference | None:
    """The first item that `got` lacks, and the first that it should not have."""

    def ranked(items: Value) -> list[tuple[Value, int]]:
        return sorted(
            (element.sort_key(element.canonical(item)), n) for n, item in enumerate(items)
        )

    wanted, found = ranked(expected), ranked(got)
    missing, extra = [], []
    while wanted and found:
        if element.difference(expected[wanted[-1][1]], got[found[-1][1]]) is None:
            del wanted[-1], found[-1]
        elif wanted[-1] > found[-1]:
            missing.append(wanted.pop()[1])
        else:
            extra.append(found.pop()[1])
    missing += [n for _, n in wanted]
    extra += [n for _, n in found]
    if not missing and not extra:
        return None
    faults = [f"lacks {show(expected[min(missing)])}"] if missing else []
    faults += [f"has an extra {show(got[min(extra)])}"] if extra else []
    return Difference(
        (min(missing),) if missing else None,
        (min(extra),) if extra else None,
        f"Any order is fine, but your answer {' and '.join(faults)}.",
    )
