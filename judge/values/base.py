"""What every type offers. The defaults suit a value that has no parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar, NamedTuple, Self

from judge.values.drawing import DrawnAs
from judge.values.notation import Place, Value, indexed, show
from judge.values.rules import Rule
from judge.values.sampling import Sampler
from judge.values.stated import Stated

_NEAREST = 12


@dataclass(frozen=True)
class Misfit:
    """Why a value is not of a type: the part at `at` `fault`, as in "must be an integer"."""

    fault: str
    at: Place = ()

    def inside(self, index: int) -> "Misfit":
        return replace(self, at=(index, *self.at))

    def of(self, name: str) -> str:
        return f"{name}{indexed(self.at)} {self.fault}"


@dataclass(frozen=True)
class Difference:
    """Where two answers first part. A place is None if that side has nothing to point at."""

    expected_at: Place | None = ()
    got_at: Place | None = ()
    words: str = ""


class Weight(NamedTuple):
    """Of two values, the one with the lower weight is the simpler."""

    length: int = 1
    magnitude: float = 0
    negatives: int = 0


class ValueType(ABC):
    """A type, with any constraints that it was given. Subclasses are frozen dataclasses."""

    # What a language looks up to spell the type, or the items of its innermost list.
    name: ClassVar[str]
    # As in "the answer must be an integer".
    noun: ClassVar[str]
    # How a list of these is drawn.
    list_drawn_as: ClassVar[DrawnAs] = "array"

    def __str__(self) -> str:
        return self.core + "[]" * len(self.levels)

    # Spelling

    @property
    def core(self) -> str:
        return self.name

    @property
    def levels(self) -> tuple[bool, ...]:
        """For each level of list, outermost first: whether Java has a List and not an array."""
        return ()

    @property
    def wire(self) -> str:
        """What the driver in the sandbox is told."""
        return str(self)

    @property
    def depth(self) -> int:
        """How deep the brackets go when a value is written."""
        return 0

    @property
    def wanted(self) -> str:
        return self.noun

    @property
    def drawn_as(self) -> DrawnAs:
        return "text"

    # Checking

    def bounded(self, stated: Stated) -> Self:
        """This type with the constraints that an author stated."""
        return self

    @abstractmethod
    def misfit(self, value: Value) -> Misfit | None:
        """Why `value` is not of this type, constraints aside. It may be any JSON at all."""

    def all_fit(self, values: list[Value]) -> bool:
        return not any(map(self.misfit, values))

    def rules(self) -> list[Rule]:
        return []

    def _not(self, value: Value) -> Misfit:
        return Misfit(f"must be {self.noun}, not {show(value)}")

    # Comparing

    def compared(self, order: str, tolerance: float) -> Self:
        """This type as an answer. `order` is "exact", "any" (the outer list's) or "deep"."""
        return self

    def canonical(self, value: Value) -> Value:
        """The one form that all equal answers share."""
        return value

    def sort_key(self, value: Value) -> Value:
        return value

    def difference(self, expected: Value, got: Value) -> Difference | None:
        return None if expected == got else Difference()

    # Measuring

    @property
    def sizes(self) -> tuple[int, int] | None:
        """The least and greatest `size`, for a type whose values have parts."""
        return None

    def size(self, value: Value) -> int:
        return 1

    def size_label(self, name: str) -> str:
        return name

    def weight(self, value: Value) -> Weight:
        return Weight()

    def total_weight(self, values: list[Value]) -> Weight:
        return add_weights([self.weight(value) for value in values])

    # Generating

    @abstractmethod
    def tiny(self) -> list[Value]:
        """The smallest values, plainest first. A few may break the constraints."""

    @abstractmethod
    def generate(self, sampler: Sampler) -> Value:
        """A value of about the sampler's size, which nearly always meets the constraints."""

    def many(self, sampler: Sampler, count: int, distinct: bool = False) -> list[Value]:
        """Values of sizes up to the sampler's. If they must differ, there may be fewer."""
        sizes = sampler.rng.choices(range(sampler.size + 1), k=count)
        values = [self.generate(sampler.part(size)) for size in sizes]
        return list({repr(value): value for value in values}.values()) if distinct else values

    def extremes(self, sampler: Sampler) -> list[Value]:
        """Small values that stand on each bound, but for the greatest length."""
        return []

    def echo(self, sampler: Sampler, value: Value) -> Value:
        """The value again, or nearly: two that are drawn apart are seldom alike."""
        way = sampler.rng.choice((self.shorter, self.plainer, None))
        near = list(islice(way(value), _NEAREST)) if way else []
        return sampler.rng.choice(near or [value])

    # Shrinking

    def shorter(self, value: Value) -> Iterator[Value]:
        """The value with parts taken out, the boldest cut first."""
        return iter(())

    def plainer(self, value: Value) -> Iterator[Value]:
        """The value with one part made plainer."""
        return iter(())

    def numbered(self, value: Value) -> Value:
        """The value with its nodes told apart, if some are alike: easier to follow by eye."""
        return value

    def map(self, value: Value, kind: "type[ValueType]", change: Callable[[Value], Value]) -> Value:
        """The value, with `change` made to each part that is of this kind."""
        return change(value) if isinstance(self, kind) else value


def add_weights(weights: list[Weight]) -> Weight:
    return Weight(*map(sum, zip(*weights, strict=True))) if weights else Weight(0)


def stretches(length: int) -> Iterator[tuple[int, int]]:
    """The whole, then each half, each quarter and so on."""
    width = length
    while width:
        yield from ((start, start + width) for start in range(0, length, width))
        width //= 2


def without(value: Value, start: int, end: int) -> Value:
    return value[:start] + value[end:]
