"""The input of a call in which one parameter counts a graph's nodes and another lists its edges."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from judge.values.arguments import Arguments, changed
from judge.values.drawing import Drawing
from judge.values.edges import Edges
from judge.values.inputs import Constraint, Parameter, Way
from judge.values.integers import Integer
from judge.values.notation import Args, Value
from judge.values.sampling import Sampler, clamp


@dataclass(frozen=True)
class _EndsAreNodes:
    name: str
    count: str

    @property
    def text(self) -> str:
        return f"0 ≤ {self.name}[i][j] < {self.count}"

    def breach(self, values: dict[str, Value]) -> str | None:
        nodes = range(values[self.count])
        for i, edge in enumerate(values[self.name]):
            for j, end in enumerate(edge):
                if end not in nodes:
                    return f"{self.name}[{i}][{j}] = {end}"
        return None


@dataclass(frozen=True)
class Network(Arguments):
    """`count_at` and `edges_at` are the two parameters' positions. Its size is the count."""

    count_at: int
    edges_at: int
    edges: Edges

    @cached_property
    def _main(self) -> int:
        return self.count_at

    def constraints(self) -> list[Constraint]:
        ends = _EndsAreNodes(self.parameters[self.edges_at].name, self.edges.within)
        return [*super().constraints(), ends]

    def tiny(self, sampler: Sampler) -> Iterator[Args]:
        for count in self._types[self.count_at].tiny():
            for edges in self.edges.tiny_on(count):
                yield self._with(self.generate(sampler.part(count)), count, edges)

    def extremes(self, sampler: Sampler) -> Iterator[Args]:
        """The fewest and the most nodes, with no edge, one between the outermost, and many."""
        for count in self.sizes:
            crowded = self.edges.generate_on(replace(sampler, shape=0), count, "dense")
            for edges in ([], [[0, count - 1]], [[count - 1, 0]], crowded):
                yield self._with(self.generate(sampler), count, edges)

    def generate(self, sampler: Sampler) -> Args:
        count = clamp(sampler.size, *self.sizes)
        others = [
            None if n == self.edges_at else kind.generate(sampler)
            for n, kind in enumerate(self._types)
        ]
        return self._with(others, count, self.edges.generate_on(sampler, count))

    def ways(self) -> tuple[Way, ...]:
        return self._drop_nodes, *super().ways()

    def draw(self, args: Args) -> tuple[Drawing, ...]:
        edges = args[self.edges_at]
        graph = Drawing(
            self.parameters[self.edges_at].name,
            "graph",
            self.edges.neighbours(args[self.count_at], edges),
        )
        graph = replace(graph, first=0, directed=self.edges.directed, written=edges)
        return tuple(graph if each.name == graph.name else each for each in super().draw(args))

    def _with(self, args: Args, count: int, edges: Value) -> Args:
        return changed(args, {self.count_at: count, self.edges_at: edges})

    def _drop_nodes(self, args: Args) -> Iterator[Args]:
        for count, edges in self.edges.with_fewer_nodes(args[self.count_at], args[self.edges_at]):
            yield self._with(args, count, edges)


def arguments_of(parameters: tuple[Parameter, ...]) -> Arguments:
    """Raises ValueError, with words for the author, if a list of edges has no count of nodes."""
    lists = {n: each.type for n, each in enumerate(parameters) if isinstance(each.type, Edges)}
    if not lists:
        return Arguments(parameters)
    if len(lists) > 1:
        raise ValueError("only one parameter can be an Edge[]")
    ((edges_at, edges),) = lists.items()
    for n, each in enumerate(parameters):
        if each.name == edges.within and type(each.type) is Integer and each.type.bounds[0] >= 0:
            return Network(parameters, n, edges_at, edges)
    raise ValueError(f"{edges.within} must be an int parameter that is never negative")
