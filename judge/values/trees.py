"""`TreeNode`: a binary tree of integers, written in level order with null for a missing child.

A slot is an index into that list. Nothing here recurses, since a tree may be one long path.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, permutations, product, zip_longest
from typing import ClassVar, Self

from judge.values import shapes
from judge.values.base import Difference, Misfit, ValueType, Weight
from judge.values.drawing import DrawnAs
from judge.values.integers import Integer
from judge.values.notation import Value, show
from judge.values.rules import Rule, between, each, measured
from judge.values.sampling import Sampler, clamp
from judge.values.stated import Stated

_TINY_NODES, _EVERY_LABELLING = 5, 3
_LONGEST_WAY = 6


@dataclass(frozen=True)
class Tree(ValueType):
    name: ClassVar[str] = "TreeNode"
    noun: ClassVar[str] = "a list in level order, such as [1, null, 2]"
    list_drawn_as: ClassVar[DrawnAs] = "grid"
    label: Integer = field(default_factory=Integer)
    nodes: tuple[int, int] | None = None
    distinct: bool = False
    search_tree: bool = False

    @property
    def depth(self) -> int:
        return 1

    @property
    def wanted(self) -> str:
        return "a binary tree of integers"

    @property
    def drawn_as(self) -> DrawnAs:
        return "tree"

    def bounded(self, stated: Stated) -> Self:
        search_tree = stated.take("search tree")
        distinct = stated.take("distinct") or search_tree
        return replace(
            self,
            nodes=stated.take_lengths(),
            label=self.label.bounded(stated),
            distinct=distinct,
            search_tree=search_tree,
        )

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is not list:
            return self._not(value)
        if value[:1] == [None]:
            return Misfit("is null: an empty tree is written []", (0,))
        open_slots = 1
        for slot, item in enumerate(value):
            if item is not None:
                if open_slots <= 0:
                    return Misfit("has no parent: the nulls before it close every branch", (slot,))
                open_slots += 2
            open_slots -= 1
        if self.label.all_fit(labels(value)):
            return None
        misfits = (
            (slot, item is not None and self.label.misfit(item)) for slot, item in enumerate(value)
        )
        return next(misfit.inside(slot) for slot, misfit in misfits if misfit)

    def rules(self) -> list[Rule]:
        rules = [measured(between(*self.nodes), "nodes in {}", self.size)] if self.nodes else []
        for rule in self.label.rules():
            rules.append(measured(rule, "each value in {}", self._furthest_out))
        if self.search_tree:
            rules.append(each("{} is a binary search tree, with no value twice", _is_search_tree))
        elif self.distinct:
            rules.append(each("{} has no value twice", _is_distinct))
        return rules

    def canonical(self, value: Value) -> Value:
        return shapes.trimmed(value)

    def sort_key(self, value: Value) -> Value:
        return tuple((item is not None, item or 0) for item in self.canonical(value))

    def difference(self, expected: Value, got: Value) -> Difference | None:
        """Up to the first difference the slots agree, so it is one place in both trees."""
        for slot, (wanted, found) in enumerate(
            zip_longest(expected, got) if expected != got else ()
        ):
            if wanted != found:
                shown = ["missing" if item is None else show(item) for item in (found, wanted)]
                words = f"{_way_to(expected, slot)} is {shown[0]}, but should be {shown[1]}."
                return Difference((slot,), (slot,), words)
        return None

    @property
    def sizes(self) -> tuple[int, int]:
        return self.nodes or (0, 10**5)

    def size(self, value: Value) -> int:
        return len(value) - int(value.count(None))

    def size_label(self, name: str) -> str:
        return f"nodes in {name}"

    def weight(self, value: Value) -> Weight:
        return self.label.total_weight(labels(value))

    def tiny(self) -> list[Value]:
        (low, high), plain = self.sizes, self.label.tiny()
        found = []
        for count in range(low, min(high, _TINY_NODES, len(plain)) + 1):
            labellings: list[Value] = [sorted(plain[:count])]
            if count <= _EVERY_LABELLING and not self.search_tree:
                labellings = [*product(plain[:3], repeat=count)]
            for ranks, values in product(permutations(range(count)), labellings):
                found.append(shapes.tree_by(values, _lowest_of(ranks)))
        return list({repr(tree): tree for tree in found}.values())

    def generate(self, sampler: Sampler) -> Value:
        values = self.label.many(sampler, sampler.count(self.sizes), self.distinct)
        return self._grown(sampler, values)

    def extremes(self, sampler: Sampler) -> list[Value]:
        ends = self.label.extremes(sampler)
        rows = [[end] * clamp(n, *self.sizes) for end in ends for n in (1, 3)]
        rows += [ends[:2], ends[:2], ends, ends, ends]
        return [self._grown(sampler.part(0), row) for row in rows]

    def shorter(self, value: Value) -> Iterator[Value]:
        children = _children(value)
        slots = list(children)
        cut = len(value) // 2
        yield []
        while cut:
            yield shapes.trimmed(value[:cut])
            cut //= 2
        # From the far end first, and then spread over the tree, ever more finely.
        spread = [slots[-len(slots) >> shift] for shift in range(1, len(slots).bit_length())]
        for slot in dict.fromkeys([*spread, *slots]):
            yield _rebuilt(value, children, {0: slot})
            for child in dict.fromkeys((None, *children[slot])):
                yield _rebuilt(value, children, {slot: child})

    def plainer(self, value: Value) -> Iterator[Value]:
        for slot, item in enumerate(value):
            for plainer in self.label.plainer(item) if item is not None else ():
                yield [*value[:slot], plainer, *value[slot + 1 :]]

    def numbered(self, value: Value) -> Value:
        numbers = iter(range(1, len(value) + 1))
        return value if _is_distinct(value) else self.map(value, Integer, lambda _: next(numbers))

    def map(self, value: Value, kind: type[ValueType], change: Callable[[Value], Value]) -> Value:
        return [None if item is None else self.label.map(item, kind, change) for item in value]

    def _grown(self, sampler: Sampler, values: list[Value]) -> Value:
        values = [*dict.fromkeys(values)] if self.distinct else values
        in_order = sorted(values) if self.search_tree else values
        return shapes.tree(sampler.rng, in_order, sampler.pick(shapes.TREES))

    def _furthest_out(self, value: Value) -> int:
        (low, _), found = self.label.bounds, labels(value)
        return int(min(found) if found and min(found) < low else max(found, default=low))


def labels(tree: Value) -> list[Value]:
    return [item for item in tree if item is not None]


def _children(tree: Value) -> dict[int, tuple[int | None, ...]]:
    """For each node's slot, the slots of its two children, or None."""
    slots = [slot for slot, item in enumerate(tree) if item is not None]
    filled = set(slots)
    return {
        slot: tuple(child if child in filled else None for child in (2 * n + 1, 2 * n + 2))
        for n, slot in enumerate(slots)
    }


def _rebuilt(
    tree: Value, children: dict[int, tuple[int | None, ...]], moved: dict[int, int | None]
) -> Value:
    """The tree with another subtree, or none, in the place of each one in `moved`."""
    written: list[Value] = []
    queue: deque[int | None] = deque([0])
    while queue:
        slot = queue.popleft()
        slot = None if slot is None else moved.get(slot, slot)
        written.append(None if slot is None else tree[slot])
        queue += () if slot is None else children[slot]
    return shapes.trimmed(written)


def _is_distinct(tree: Value) -> bool:
    return len(set(labels(tree))) == len(labels(tree))


def _is_search_tree(tree: Value) -> bool:
    children, in_order = _children(tree), []
    stack: list[int] = []
    slot = 0 if tree else None
    while stack or slot is not None:
        if slot is None:
            slot = stack.pop()
            in_order.append(tree[slot])
            slot = children[slot][1]
        else:
            stack.append(slot)
            slot = children[slot][0]
    return all(a < b for a, b in pairwise(in_order))


def _way_to(tree: Value, slot: int) -> str:
    nodes = [place for place, item in enumerate(tree[:slot]) if item is not None]
    turns = []
    while slot:
        turns.append("left" if slot % 2 else "right")
        slot = nodes[(slot - 1) // 2]
    if len(turns) > _LONGEST_WAY:
        return f"A node {len(turns):,} levels below the root"
    return ".".join(["root", *reversed(turns)]) if turns else "The root"


def _lowest_of(ranks: tuple[int, ...]) -> Callable[[int, int, int], int]:
    return lambda start, end, _: min(range(start, end), key=ranks.__getitem__)
