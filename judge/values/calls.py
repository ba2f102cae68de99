"""The input of a class, as two lists: the names called, the class first, and their arguments."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import ClassVar

from judge.values import shapes
from judge.values.arguments import Arguments
from judge.values.base import Misfit, ValueType, Weight, add_weights, stretches
from judge.values.drawing import Drawing
from judge.values.inputs import Constraint, Inputs, Parameter, Way
from judge.values.lists import ListOf
from judge.values.notation import Args, Value, show
from judge.values.rules import Rule, between, measured, shared
from judge.values.sampling import Sampler
from judge.values.strings import String

_MOST_TINY = 300
# How long a string or list may be in a generated call, when there are many calls.
_INNER = 8
# With more calls than this, only dropping some is worth the time.
_MOST_SIMPLIFIED = 200


@dataclass(frozen=True)
class _Anything(ValueType):
    """An argument, whose type is known only once the call's name is."""

    name: ClassVar[str] = "any"
    noun: ClassVar[str] = "a value"

    def misfit(self, value: Value) -> Misfit | None:
        return None

    def tiny(self) -> list[Value]:
        return []

    def generate(self, sampler: Sampler) -> Value:
        return None


@dataclass(frozen=True)
class _InEveryCall:
    """A rule for the parameters of these names, in whichever methods have the rule for them."""

    rule: Rule
    places: tuple[tuple[str, int, str], ...]

    @property
    def text(self) -> str:
        return self.rule.text

    def breach(self, values: dict[str, Value]) -> str | None:
        calls = list(zip(values["calls"], values["arguments"], strict=True))
        for method, position, name in self.places:
            given = [args[position] for called, args in calls if called == method]
            if breach := self.rule.breach_in(name, given):
                return f"In a call of {method}, {breach}"
        return None


@dataclass(frozen=True)
class Calls(Inputs):
    """`methods` has the constructor first, under the class's name. `queries` return something."""

    methods: dict[str, Arguments]
    queries: frozenset[str]
    counts: tuple[int, int]
    parameters: tuple[Parameter, ...] = (
        Parameter("calls", ListOf(String())),
        Parameter("arguments", ListOf(ListOf(_Anything()))),
    )

    @cached_property
    def _class(self) -> str:
        return next(iter(self.methods))

    @cached_property
    def _names(self) -> list[str]:
        return list(self.methods)[1:]

    @cached_property
    def _rules(self) -> dict[str, list[Constraint]]:
        return {name: method.constraints() for name, method in self.methods.items()}

    @cached_property
    def _sized(self) -> dict[str, list[tuple[int, str, ValueType]]]:
        """For each method, its parameters that have parts: position, type's name and type."""
        return {
            name: [(n, str(p.type), p.type) for n, p in enumerate(each.parameters) if p.type.sizes]
            for name, each in self.methods.items()
        }

    def misfit(self, args: Args) -> str | None:
        if misfit := super().misfit(args):
            return misfit
        names, arguments = args
        if names[:1] != [self._class]:
            return f"calls must start with {show(self._class)}"
        if len(names) != len(arguments):
            return (
                f"Each call needs a list of arguments: calls has {len(names):,} items, "
                f"and arguments has {len(arguments):,}"
            )
        for n, (name, given) in enumerate(zip(names, arguments, strict=True)):
            if n and name not in self._names:
                return f"calls[{n}] must be one of {', '.join(self._names)}, not {show(name)}"
            types = [parameter.type for parameter in self.methods[name].parameters]
            if len(given) != len(types) or any(map(_misfit, types, given)):
                return f"In call {n}, {name}: {self.methods[name].misfit(given)}"
        return None

    def constraints(self) -> list[Constraint]:
        everyone = [
            (method, position, parameter)
            for method, arguments in self.methods.items()
            for position, parameter in enumerate(arguments.parameters)
        ]
        found: list[Constraint] = []
        for rule in shared((each.name, each.type.rules()) for _, _, each in everyone):
            unnamed = replace(rule, names=())
            places = [(m, n, each.name) for m, n, each in everyone if unnamed in each.type.rules()]
            found.append(_InEveryCall(rule, tuple(places)))
        counted = measured(
            between(*self.counts), "{} after the first", lambda names: len(names) - 1
        )
        return [*found, replace(counted, names=("calls",))]

    @property
    def sizes(self) -> tuple[int, int]:
        return self.counts

    @property
    def size_label(self) -> str:
        return "calls"

    def size(self, args: Args) -> int:
        return len(args[0]) - 1

    def weight(self, args: Args) -> Weight:
        calls = zip(*args, strict=True)
        return add_weights([self.methods[name].weight(given) for name, given in calls if given])

    def tiny(self, sampler: Sampler) -> Iterator[Args]:
        def plainest(name: str) -> list[tuple[str, Args]]:
            pools = [each.type.tiny()[:3] for each in self.methods[name].parameters]
            return [(name, list(given)) for given in product(*pools)][:4]

        calls = [call for name in self._names for call in plainest(name)]
        for start, count in product(plainest(self._class)[:2], range(self.counts[0], 5)):
            if len(calls) ** count <= _MOST_TINY:
                yield from (_written([start, *row]) for row in product(calls, repeat=count))

    def extremes(self, sampler: Sampler) -> Iterator[Args]:
        """Each extreme is given twice in a row, and then every question is asked."""
        for name in self._names:
            for given in self.methods[name].extremes(sampler) if self._takes(name) else ():
                names = [self._class, *sorted(self.queries)]
                start, *asked = self._filled(sampler, names)
                yield _written([start, (name, given), (name, given), *asked])
            if longest := self._longest(sampler, name):
                start, *asked = self._filled(sampler, [self._class, *sorted(self.queries)])
                again = [
                    (ask, longest if self._allows(ask, longest) else own) for ask, own in asked
                ]
                yield _written([start, (name, longest), *again])

    def generate(self, sampler: Sampler) -> Args:
        count, rng = sampler.count(self.counts), sampler.rng
        asks = sorted(self.queries) or self._names
        tells = [name for name in self._names if name not in self.queries] or asks
        match sampler.pick(("mixed", "in turn", "in turn", "tell first", "seldom ask")):
            case "in turn":
                pools = [asks if n % 2 else tells for n in range(count)]
            case "tell first":
                pools = [tells if 2 * n < count else asks for n in range(count)]
            case "seldom ask":
                pools = [asks if rng.random() < 0.1 else tells for _ in range(count)]
            case _:
                pools = [rng.choice((asks, tells)) if n else tells for n in range(count)]
        pools[-1:] = [asks] * bool(pools)
        calls = self._filled(sampler, [self._class, *map(rng.choice, pools)])
        return _written(self._echoed(sampler, calls))

    def ways(self) -> tuple[Way, ...]:
        return self._drop_calls, self._simplify_all_calls, self._simplify_a_call

    def draw(self, args: Args) -> tuple[Drawing, ...]:
        return (Drawing("calls", "calls", {"names": args[0], "arguments": args[1]}),)

    def _takes(self, name: str) -> bool:
        return bool(self.methods[name].parameters)

    def _filled(self, sampler: Sampler, names: list[str]) -> list[tuple[str, Args]]:
        """Each parameter's values over the calls have a shape of their own, such as rising."""
        inner = sampler.part(min(sampler.size, _INNER))
        columns: dict[str, list[Iterator[Value]]] = {}
        for name, count in Counter(names).items():
            columns[name] = []
            for each in self.methods[name].parameters:
                values = each.type.many(inner, count)
                shape = sampler.pick(shapes.ARRANGEMENTS)
                columns[name].append(iter(shapes.arranged(values, shape, each.type.sort_key)))
        return [(name, [next(column) for column in columns[name]]) for name in names]

    def _echoed(self, sampler: Sampler, calls: list[tuple[str, Args]]) -> list[tuple[str, Args]]:
        """Half of the words and lists are like an earlier one, or no search would find a thing."""
        rng, sized = sampler.rng, self._sized
        earlier: dict[str, list[Value]] = {}
        for name, given in calls:
            for position, spelled, kind in sized[name]:
                known = earlier.setdefault(spelled, [])
                if known and rng.random() < 0.5:
                    own, known_one = given[position], rng.choice(known)
                    again = rng.random() < 0.4
                    given[position] = known_one if again else kind.echo(sampler, known_one)
                    if not self._allows(name, given):
                        given[position] = own
                if name not in self.queries:
                    known.append(given[position])
        return calls

    def _longest(self, sampler: Sampler, name: str) -> Args | None:
        method = self.methods[name]
        return method.generate(sampler.part(method.sizes[1])) if self._sized[name] else None

    def _allows(self, name: str, given: Args) -> bool:
        method = self.methods[name]
        if method.misfit(given):
            return False
        values = {each.name: value for each, value in zip(method.parameters, given, strict=True)}
        return not any(rule.breach(values) for rule in self._rules[name])

    def _drop_calls(self, args: Args) -> Iterator[Args]:
        for start, end in stretches(self.size(args)):
            yield [part[: start + 1] + part[end + 1 :] for part in args]

    def _simplify_all_calls(self, args: Args) -> Iterator[Args]:
        """A word that is put in and then looked for can only shrink in both calls at once."""
        names, arguments = args
        if len(names) > _MOST_SIMPLIFIED:
            return
        joined = Arguments(tuple(each for name in names for each in self.methods[name].parameters))
        for way in joined.joint_ways():
            for values in map(iter, way([value for given in arguments for value in given])):
                yield [names, [[next(values) for _ in given] for given in arguments]]

    def _simplify_a_call(self, args: Args) -> Iterator[Args]:
        names, arguments = args
        if len(names) > _MOST_SIMPLIFIED:
            return
        for n, (name, given) in enumerate(zip(names, arguments, strict=True)):
            for way in self.methods[name].ways() if given else ():
                for simpler in way(given):
                    yield [names, [*arguments[:n], simpler, *arguments[n + 1 :]]]


def _misfit(kind: ValueType, value: Value) -> Misfit | None:
    return kind.misfit(value)


def _written(calls: list[tuple[str, Args]]) -> Args:
    return [[name for name, _ in calls], [given for _, given in calls]]
