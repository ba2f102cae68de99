"""A whole input: what a type is to one value, this is to all that a case holds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from judge.values.base import ValueType, Weight
from judge.values.drawing import Drawing
from judge.values.notation import Args, Value
from judge.values.sampling import Sampler

# Gives inputs that are a little simpler, the boldest change first. Some may not be valid.
Way = Callable[[Args], Iterator[Args]]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: ValueType


class Constraint(Protocol):
    @property
    def text(self) -> str: ...

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this constraint, or None."""


class Inputs(ABC):
    # As a learner writes them, one for each value of a case.
    parameters: tuple[Parameter, ...]

    def misfit(self, args: Args) -> str | None:
        """Why `args` has not the right count and types, constraints aside."""
        names = [parameter.name for parameter in self.parameters]
        if len(args) != len(names):
            count = "1 value" if len(names) == 1 else f"{len(names)} values"
            return f"Expected {count} ({', '.join(names)}), but got {len(args)}"
        for parameter, value in zip(self.parameters, args, strict=True):
            if misfit := parameter.type.misfit(value):
                return misfit.of(parameter.name)
        return None

    def numbered(self, args: Args) -> Args:
        """With the nodes of its trees and linked lists told apart. It may not be valid."""
        return [each.type.numbered(v) for each, v in zip(self.parameters, args, strict=True)]

    @abstractmethod
    def constraints(self) -> list[Constraint]: ...

    @property
    @abstractmethod
    def sizes(self) -> tuple[int, int]:
        """The least and the greatest `size`."""

    @property
    @abstractmethod
    def size_label(self) -> str: ...

    @abstractmethod
    def size(self, args: Args) -> int: ...

    @abstractmethod
    def weight(self, args: Args) -> Weight: ...

    @abstractmethod
    def tiny(self, sampler: Sampler) -> Iterator[Args]:
        """Every one of the smallest inputs, or a sample of them if they are too many."""

    @abstractmethod
    def extremes(self, sampler: Sampler) -> Iterator[Args]:
        """Small inputs that stand on each bound."""

    @abstractmethod
    def generate(self, sampler: Sampler) -> Args: ...

    @abstractmethod
    def ways(self) -> tuple[Way, ...]:
        """The ways to shrink an input."""

    @abstractmethod
    def draw(self, args: Args) -> tuple[Drawing, ...]: ...
