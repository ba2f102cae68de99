"""What a problem asks for, in one of three shapes. Starters and drivers are made from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from judge.values.arguments import Arguments
from judge.values.base import ValueType
from judge.values.calls import Calls
from judge.values.drawing import Drawing, Mark
from judge.values.inputs import Inputs, Parameter
from judge.values.networks import arguments_of
from judge.values.notation import Args, Value
from judge.values.references import Member
from judge.values.results import Results
from judge.values.strings import Encoded
from judge.values.void import VOID


@dataclass(frozen=True)
class Method:
    """`changes` is the position of the parameter that holds the answer, for work in place."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: ValueType = VOID
    changes: int | None = None

    @property
    def passed(self) -> tuple[Parameter, ...]:
        """The parameters that the solution declares."""
        hidden = [n for n, (each, _) in self.arguments.references.items() if not each.passed]
        return tuple(each for n, each in enumerate(self.parameters) if n not in hidden)

    @property
    def changed(self) -> Parameter | None:
        return None if self.changes is None else self.parameters[self.changes]

    @cached_property
    def arguments(self) -> Arguments:
        return arguments_of(self.parameters)

    def outline(self) -> dict[str, Any]:
        owners = {n: owner for n, (_, owner) in self.arguments.references.items()}
        parameters = [
            {"name": each.name, "type": each.type.wire, "within": owners.get(n)}
            for n, each in enumerate(self.parameters)
        ]
        returns = self.returns.wire
        return {
            "name": self.name,
            "parameters": parameters,
            "returns": returns,
            "changes": self.changes,
        }


class Signature(ABC):
    # Whether a driver is sent a sequence of calls, and not the arguments of one.
    scripted: ClassVar[bool] = True
    # As in "your code returned 3".
    verb = "returned"
    class_name: str

    @property
    def constructor(self) -> Method | None:
        """None if the starter shows none."""
        return None

    @property
    @abstractmethod
    def methods(self) -> tuple[Method, ...]: ...

    @property
    @abstractmethod
    def inputs(self) -> Inputs: ...

    @abstractmethod
    def answer(self, args: Args) -> ValueType:
        """The type of the answer to this input."""

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        """As a learner writes them in a case."""
        return self.inputs.parameters

    @property
    def cores(self) -> set[str]:
        """The names of the types that it uses, lists aside."""
        methods = [*self.methods, *filter(None, [self.constructor])]
        return {kind.core for m in methods for kind in (m.returns, *(p.type for p in m.parameters))}

    def outline(self) -> dict[str, Any]:
        """All that a driver needs to know, as JSON. `judge.languages.wire` describes it."""
        constructor = self.constructor or Method(self.class_name, ())
        return {
            "class": self.class_name,
            "scripted": self.scripted,
            "constructor": constructor.outline(),
            "methods": [method.outline() for method in self.methods],
        }

    def solve(self, call: Callable[[Args], Value], args: Args) -> Value:
        """The answer, given a way to call a right solution."""
        return call(args)

    def advice(self, args: Args, got: Value) -> str:
        """What else to say of a wrong answer."""
        return ""

    def draw_answer(self, name: str, args: Args, value: Value, *marks: Mark) -> Drawing:
        return Drawing(name, self.answer(args).drawn_as, value, marks)


@dataclass(frozen=True)
class Function(Signature):
    """One method of `Solution`. The answer is what it returns, or leaves in an argument."""

    scripted: ClassVar[bool] = False
    method: Method
    class_name: str = "Solution"

    @property
    def verb(self) -> str:  # type: ignore[override]
        return "returned" if self.method.changed is None else f"left {self.method.changed.name} as"

    @property
    def methods(self) -> tuple[Method, ...]:
        return (self.method,)

    @property
    def inputs(self) -> Inputs:
        return self.method.arguments

    def answer(self, args: Args) -> ValueType:
        return self.method.returns if self.method.changed is None else self.method.changed.type

    def advice(self, args: Args, got: Value) -> str:
        if (
            self.method.changes is None
            or self.method.changed is None
            or got != args[self.method.changes]
        ):
            return ""
        name = self.method.changed.name
        return (
            f"That is how it came in. Change {name} itself: returning a new value, or assigning "
            f"one to the name {name}, changes nothing for the caller."
        )

    def draw_answer(self, name: str, args: Args, value: Value, *marks: Mark) -> Drawing:
        returns = self.method.returns
        if not isinstance(returns, Member):
            return super().draw_answer(name, args, value, *marks)
        owner = next(each for each in self.inputs.draw(args) if each.name == returns.within)
        found = returns.mark(name, value, owner.value)
        if found is None:
            return Drawing(name, "text", value)
        return replace(
            owner, name=name, marks=(replace(found, role="difference") if marks else found,)
        )


@dataclass(frozen=True)
class CallSequence(Signature):
    """A class, made once for each case and then called between `counts` times."""

    class_name: str
    members: tuple[Method, ...]
    counts: tuple[int, int]
    made_with: tuple[Parameter, ...] = ()

    @cached_property
    def constructor(self) -> Method:
        return Method(self.class_name, self.made_with)

    @property
    def methods(self) -> tuple[Method, ...]:
        return self.members

    @cached_property
    def inputs(self) -> Inputs:
        methods = {each.name: each.arguments for each in (self.constructor, *self.members)}
        queries = frozenset(each.name for each in self.members if each.returns is not VOID)
        return Calls(methods, queries, self.counts)

    def answer(self, args: Args) -> ValueType:
        return Results(
            args, {each.name: each.returns for each in (self.constructor, *self.members)}
        )

    def draw_answer(self, name: str, args: Args, value: Value, *marks: Mark) -> Drawing:
        calls = {"names": args[0], "arguments": args[1], "results": value}
        return Drawing(name, "calls", calls, marks)


@dataclass(frozen=True)
class RoundTrip(Signature):
    """A value is encoded as a string, and decoded again by code that has seen only the string."""

    verb = "decoded"
    class_name: str
    encode: str
    decode: str
    value: Parameter
    # What the decoder calls the string.
    encoded: str

    @cached_property
    def methods(self) -> tuple[Method, ...]:
        return (
            Method(self.encode, (self.value,), Encoded()),
            Method(self.decode, (Parameter(self.encoded, Encoded()),), self.value.type),
        )

    @property
    def inputs(self) -> Inputs:
        return self.methods[0].arguments

    def answer(self, args: Args) -> ValueType:
        return self.value.type

    def solve(self, call: Callable[[Args], Value], args: Args) -> Value:
        return self.value.type.canonical(args[0])
