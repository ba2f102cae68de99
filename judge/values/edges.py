"""`Edge[]`: a graph's edges, on nodes that another parameter counts. A solution gets `int[][]`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, combinations, product
from typing import ClassVar, Self

from judge.values import shapes
from judge.values.base import Misfit, ValueType, stretches, without
from judge.values.integers import Integer
from judge.values.lists import ListOf
from judge.values.notation import Value
from judge.values.rules import Rule, each, one_deeper
from judge.values.sampling import Sampler
from judge.values.stated import Stated

_TINY_NODES, _TINY_EDGES, _TINY_OF_A_COUNT = 4, 4, 130
# The first few are the ones tried at full size.
_SHAPES = ("random", "path", "ring", "ladder", "tree", "pieces", "star", "dense", "sparse")
_DENSE = 6


@dataclass(frozen=True)
class _Edge(ListOf):
    noun: ClassVar[str] = "a pair of nodes, such as [0, 1]"
    element: ValueType = field(default_factory=Integer)

    def misfit(self, value: Value) -> Misfit | None:
        return (
            super().misfit(value) if type(value) is list and len(value) == 2 else self._not(value)
        )


@dataclass(frozen=True)
class Edges(ListOf):
    """`within` names the count of nodes. An undirected edge is the same either way round."""

    element: ValueType = field(default_factory=_Edge)
    within: str = ""
    directed: bool = False
    loops: bool = True

    def bounded(self, stated: Stated) -> Self:
        simple = stated.take("simple")
        return replace(
            self,
            lengths=stated.take_lengths(),
            distinct=stated.take("distinct") or simple,
            directed=stated.take("directed"),
            loops=not simple,
        )

    def rules(self) -> list[Rule]:
        rules = super(Edges, replace(self, distinct=False)).rules()
        if not self.loops:
            rules += one_deeper([each("{} joins two different nodes", lambda e: e[0] != e[1])])
        if self.distinct:
            words = "{} has no edge twice" + ("" if self.directed else ", either way round")
            rules.append(each(words, lambda edges: len(self._tidied(edges, True)) == len(edges)))
        return rules

    def shorter(self, value: Value) -> Iterator[Value]:
        return (without(value, start, end) for start, end in stretches(len(value)))

    def plainer(self, value: Value) -> Iterator[Value]:
        return iter(())

    def map(self, value: Value, kind: type[ValueType], change: Callable[[Value], Value]) -> Value:
        """A node's number is a name, which only `with_fewer_nodes` may change."""
        return value

    def tiny_on(self, count: int) -> Iterator[Value]:
        """Every graph on so few nodes, up to as many edges as keeps them few."""
        pairs = self._tidied([[a, b] for a, b in product(range(count), repeat=2)], True)
        for length in range(_TINY_EDGES + 1) if count <= _TINY_NODES else ():
            graphs = list(combinations(pairs, length))
            if len(graphs) <= _TINY_OF_A_COUNT:
                yield from map(list, graphs)

    def generate_on(self, sampler: Sampler, count: int, shape: str | None = None) -> Value:
        """Directed edges mostly go one way through a hidden order, and so close no cycle."""
        rng, shape = sampler.rng, shape or sampler.pick(_SHAPES)
        if not count:
            return []
        if shape in ("dense", "sparse"):
            wanted = rng.randint(0, count) if shape == "sparse" else _DENSE * count
            pairs = [sorted(rng.choices(range(count), k=2)) for _ in range(wanted)]
            edges = [[a, b] for a, b in pairs if a != b]
        else:
            edges = [list(edge) for edge in shapes.graph_in_order(rng, count, shape)]
        if shape == "ring":
            edges = [[b, a] if b - a > 1 else [a, b] for a, b in edges]
        elif rng.random() < 0.5:
            edges = [[b, a] for a, b in edges]
        if sampler.shape is None and edges:
            edges = self._disturbed(sampler, edges, count)
        if rng.random() < 0.75:
            names = rng.sample(range(count), count)
            ends = (edge if self.directed else rng.sample(edge, 2) for edge in edges)
            edges = [[names[a], names[b]] for a, b in ends]
            rng.shuffle(edges)
        return self._tidied(edges, self.distinct)[: self.allowed_lengths[1]]

    def with_fewer_nodes(self, count: int, edges: Value) -> Iterator[tuple[int, Value]]:
        """Those that stay are numbered afresh. Merging nodes away keeps a ring a ring."""
        touched = sorted(set(chain.from_iterable(edges)))
        yield self._among(touched, edges)
        for start, end in stretches(count):
            yield self._among([*range(start), *range(end, count)], edges)
        for start, end in stretches(len(edges)):
            into = _merged(count, edges[start:end])
            rest = [[into[a], into[b]] for a, b in without(edges, start, end)]
            yield self._among(sorted(set(into)), rest)

    def neighbours(self, count: int, edges: Value) -> Value:
        """As a `Node` graph is written, so counting from 1."""
        rows: list[list[int]] = [[] for _ in range(count)]
        for a, b in edges:
            rows[a].append(b + 1)
            if not self.directed and a != b:
                rows[b].append(a + 1)
        return rows

    def _disturbed(self, sampler: Sampler, edges: Value, count: int) -> Value:
        """One edge more, fewer, moved or turned round: the near misses of each shape."""
        rng = sampler.rng
        at, fresh = rng.randrange(len(edges)), rng.choices(range(count), k=2)
        choices: list[Value] = [[edges[at]], [edges[at], fresh], [], [fresh], [edges[at][::-1]]]
        return [*edges[:at], *rng.choice(choices), *edges[at + 1 :]]

    def _among(self, kept: list[int], edges: Value) -> tuple[int, Value]:
        new = {node: n for n, node in enumerate(kept)}
        inside = [[new[a], new[b]] for a, b in edges if a in new and b in new]
        return len(kept), self._tidied(inside, self.distinct)

    def _tidied(self, edges: Value, distinct: bool) -> Value:
        edges = edges if self.loops else [edge for edge in edges if edge[0] != edge[1]]
        key: Callable[[Value], Value] = tuple if self.directed else frozenset
        return list({key(edge): edge for edge in edges}.values()) if distinct else edges


def _merged(count: int, edges: Value) -> list[int]:
    """For each node, the one that stands for all that these edges join it to."""
    parents = list(range(count))

    def root(node: int) -> int:
        while parents[node] != node:
            parents[node] = parents[parents[node]]
            node = parents[node]
        return node

    for a, b in edges:
        parents[root(a)] = root(b)
    return [root(node) for node in range(count)]
