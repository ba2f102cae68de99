"""The answer of a class: a result for each call."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from judge.values.base import Difference, Misfit, ValueType
from judge.values.drawing import DrawnAs
from judge.values.notation import Args, Value, show
from judge.values.sampling import Sampler


@dataclass(frozen=True)
class Results(ValueType):
    """The answer to one sequence of calls: what each returned, with null for nothing."""

    name: ClassVar[str] = "any"
    noun: ClassVar[str] = "one result for each call"
    calls: Args
    returns: dict[str, ValueType]

    @property
    def drawn_as(self) -> DrawnAs:
        return "calls"

    @cached_property
    def _types(self) -> list[ValueType]:
        return [self.returns[name] for name in self.calls[0]]

    def misfit(self, value: Value) -> Misfit | None:
        if type(value) is not list or len(value) != len(self._types):
            return self._not(value)
        for n, (kind, result) in enumerate(zip(self._types, value, strict=True)):
            if misfit := kind.misfit(result):
                return replace(misfit.inside(n), fault=f"(from {self._call(n)}) {misfit.fault}")
        return None

    def canonical(self, value: Value) -> Value:
        return [kind.canonical(each) for kind, each in zip(self._types, value, strict=True)]

    def difference(self, expected: Value, got: Value) -> Difference | None:
        for n, (kind, wanted, found) in enumerate(zip(self._types, expected, got, strict=True)):
            if wanted != found and kind.difference(wanted, found):
                words = f"Call {n:,}, {self._call(n)}, returned {show(found)}, not {show(wanted)}."
                return Difference((n,), (n,), words)
        return None

    def tiny(self) -> list[Value]:
        return []

    def generate(self, sampler: Sampler) -> Value:
        return [kind.generate(sampler) for kind in self._types]

    def _call(self, n: int) -> str:
        return f"{self.calls[0][n]}({', '.join(map(show, self.calls[1][n]))})"
