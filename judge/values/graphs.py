"""`Node`: a connected, undirected graph, written as each node's neighbours, counting from 1."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import ClassVar, Self

from judge.values import shapes
from judge.values.base import Difference, Misfit, ValueType, Weight, stretches
from judge.values.drawing import DrawnAs
from judge.values.integers import Integer
from judge.values.lists import ListOf
from judge.values.notation import Value, show
from judge.values.rules import Rule, between, each, measured
from judge.values.sampling import Sampler
from judge.values.stated import Stated

_WRITTEN = ListOf(ListOf(Integer()))
_TINY_NODES = 4


@dataclass(frozen=True)
class Graph(ValueType):
    """A solution is given node 1. One that returns a graph must return a copy."""

    name: ClassVar[str] = "Node"
    noun: ClassVar[str] = "a list of each node's neighbours, such as [[2], [1]]"
    nodes: tuple[int, int] | None = None

    @property
    def depth(self) -> int:
        return 2

    @property
    def wanted(self) -> str:
        return "a graph of new nodes, with the values 1 to n"

    @property
    def drawn_as(self) -> DrawnAs:
        return "graph"

    def bounded(self, stated: Stated) -> Self:
        # It could not be otherwise, since only what node 1 reaches is given, but may be said.
        stated.take("connected")
        return replace(self, nodes=stated.take_lengths())

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is not list:
            return self._not(value)
        if misfit := _WRITTEN.misfit(value):
            return misfit
        for index, row in enumerate(value):
            if row and not 1 <= min(row) <= max(row) <= len(value):
                return Misfit(f"must name nodes from 1 to {len(value)}, not {show(row)}", (index,))
        return None

    def rules(self) -> list[Rule]:
        return [
            *([measured(between(*self.nodes), "nodes in the graph", len)] if self.nodes else []),
            each("{} has each edge listed at both its ends, no edge twice and no loop", _is_simple),
            each("{} is connected", _is_connected),
        ]

    def canonical(self, value: Value) -> Value:
        return [sorted(row) for row in value]

    def difference(self, expected: Value, got: Value) -> Difference | None:
        if len(expected) != len(got):
            end = (min(len(expected), len(got)),)
            return Difference(
                end, end, f"Your graph's count of nodes is {len(got):,}, not {len(expected):,}."
            )
        pairs = zip(self.canonical(expected), self.canonical(got), strict=True)
        for index, (wanted, found) in enumerate(pairs):
            if wanted != found:
                words = f"Node {index + 1} has the neighbours {show(found)}, not {show(wanted)}."
                return Difference((index,), (index,), words)
        return None

    @property
    def sizes(self) -> tuple[int, int]:
        return self.nodes or (0, 100)

    def size(self, value: Value) -> int:
        return len(value)

    def size_label(self, name: str) -> str:
        return "nodes in the graph"

    def weight(self, value: Value) -> Weight:
        return Weight(len(value), sum(map(len, value)))

    def tiny(self) -> list[Value]:
        found = []
        for count in range(self.sizes[0], min(self.sizes[1], _TINY_NODES) + 1):
            pairs = list(combinations(range(count), 2))
            for chosen in product((False, True), repeat=len(pairs)):
                edges = (pair for pair, kept in zip(pairs, chosen, strict=True) if kept)
                found.append(_written(count, edges))
        return list(filter(_is_connected, found))

    def generate(self, sampler: Sampler) -> Value:
        count = sampler.count(self.sizes)
        shape = sampler.pick([shape for shape in shapes.GRAPHS if shape != "pieces"])
        return _written(count, shapes.graph(sampler.rng, count, shape))

    def shorter(self, value: Value) -> Iterator[Value]:
        edges = [(a, b - 1) for a, row in enumerate(value) for b in row if a < b - 1]
        for start, end in stretches(len(value)):
            kept = [node for node in range(len(value)) if not start <= node < end]
            new = {node: n for n, node in enumerate(kept)}
            yield _written(len(kept), [(new[a], new[b]) for a, b in edges if a in new and b in new])
            # Merging the nodes into a neighbour keeps a ring a ring.
            if start:
                merged = {tuple(sorted(new.get(n, start - 1) for n in edge)) for edge in edges}
                yield _written(len(kept), [(a, b) for a, b in sorted(merged) if a != b])
        for start, end in stretches(len(edges)):
            yield _written(len(value), edges[:start] + edges[end:])


def _written(count: int, edges: Iterable[tuple[int, int]]) -> Value:
    rows: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        rows[a].append(b + 1)
        rows[b].append(a + 1)
    return rows


def _is_simple(graph: Value) -> bool:
    arcs = {(a, b) for a, row in enumerate(graph, 1) for b in row}
    return len(arcs) == sum(map(len, graph)) and all(a != b and (b, a) in arcs for a, b in arcs)


def _is_connected(graph: Value) -> bool:
    order, seen = [1] * bool(graph), {1}
    for node in order:
        fresh = [other for other in dict.fromkeys(graph[node - 1]) if other not in seen]
        seen.update(fresh)
        order += fresh
    return len(order) == len(graph)
