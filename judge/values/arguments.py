"""The input of one call: a value for each parameter."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, permutations, product
from math import prod

from judge.values.base import ValueType, Weight, add_weights, stretches, without
from judge.values.characters import Character
from judge.values.drawing import Drawing
from judge.values.inputs import Constraint, Inputs, Parameter, Way
from judge.values.integers import Integer, steps
from judge.values.notation import Args, Value, show
from judge.values.references import Reference
from judge.values.rules import shared
from judge.values.sampling import Palette, Sampler, clamp
from judge.values.strings import String

_MOST_TINY = 400


@dataclass(frozen=True)
class _PointsWithin:
    name: str
    reference: Reference

    @property
    def text(self) -> str:
        return self.reference.text(self.name)

    def breach(self, values: dict[str, Value]) -> str | None:
        value, owner = values[self.name], values[self.reference.within]
        return None if value in self.reference.options(owner) else f"{self.name} = {show(value)}"


@dataclass(frozen=True)
class Arguments(Inputs):
    parameters: tuple[Parameter, ...]

    @cached_property
    def references(self) -> dict[int, tuple[Reference, int]]:
        """By position: each parameter that points into another, and that one's position."""
        names = [parameter.name for parameter in self.parameters]
        return {
            n: (parameter.type, names.index(parameter.type.within))
            for n, parameter in enumerate(self.parameters)
            if isinstance(parameter.type, Reference)
        }

    @cached_property
    def _types(self) -> list[ValueType]:
        return [parameter.type for parameter in self.parameters]

    @cached_property
    def _integers(self) -> dict[int, Integer]:
        return {n: kind for n, kind in enumerate(self._types) if isinstance(kind, Integer)}

    @cached_property
    def _main(self) -> int:
        """The parameter whose size is the input's: the roomiest, or else the widest integer."""
        room = {n: kind.sizes[1] for n, kind in enumerate(self._types) if kind.sizes}
        room = room or {n: max(map(abs, kind.bounds)) for n, kind in self._integers.items()}
        return max(room, key=room.__getitem__, default=0)

    def constraints(self) -> list[Constraint]:
        return [
            *shared((each.name, each.type.rules()) for each in self.parameters),
            *(_PointsWithin(self.parameters[n].name, r) for n, (r, _) in self.references.items()),
        ]

    @property
    def sizes(self) -> tuple[int, int]:
        if number := self._integers.get(self._main):
            return abs(number.origin), max(map(abs, number.bounds))
        return self._types[self._main].sizes or (1, 1)

    @property
    def size_label(self) -> str:
        return self._types[self._main].size_label(self.parameters[self._main].name)

    def size(self, args: Args) -> int:
        value = args[self._main]
        return abs(value) if self._main in self._integers else self._types[self._main].size(value)

    def weight(self, args: Args) -> Weight:
        return add_weights([kind.weight(v) for kind, v in zip(self._types, args, strict=True)])

    def tiny(self, sampler: Sampler) -> Iterator[Args]:
        pools = [[0] if n in self.references else kind.tiny() for n, kind in enumerate(self._types)]
        if prod(map(len, pools)) <= _MOST_TINY:
            rows = list(product(*pools))
        else:
            # Every pairing of the very smallest, and a sample of the rest.
            few = max(1, int((_MOST_TINY / 3) ** (1 / len(pools))))
            rows = list(product(*(pool[:few] for pool in pools)))
            rows += [tuple(map(sampler.rng.choice, pools)) for _ in range(_MOST_TINY - len(rows))]
        for row in rows:
            options = [kind.options(row[owner]) for kind, owner in self.references.values()]
            choices = list(product(*options))
            for choice in sampler.rng.sample(choices, min(len(choices), 6)):
                yield changed(list(row), dict(zip(self.references, choice, strict=True)))

    def extremes(self, sampler: Sampler) -> Iterator[Args]:
        for n, kind in enumerate(self._types):
            for value in () if n in self.references else kind.extremes(sampler):
                for palette in (Palette.NEAR, Palette.ENDS):
                    others = self.generate(replace(sampler, palette=palette))
                    yield self._pointed(sampler, changed(others, {n: value}))

    def generate(self, sampler: Sampler) -> Args:
        args = []
        for n, kind in enumerate(self._types):
            if n == self._main and isinstance(kind, Integer):
                low, high = kind.bounds
                negative = -low >= sampler.size and (
                    sampler.size > high or sampler.rng.random() < 0.5
                )
                args.append(clamp(-sampler.size if negative else sampler.size, low, high))
            elif n == self._main or sampler.rng.random() < 0.5:
                args.append(kind.generate(sampler))
            else:
                args.append(kind.generate(sampler.part(sampler.rng.randint(0, sampler.size))))
        if sampler.shape is None:
            args = [self._related(sampler, args, n) for n in range(len(args))]
        return self._pointed(sampler, args)

    def ways(self) -> tuple[Way, ...]:
        return (
            self._cut_one,
            self._cut_and_count,
            *self.joint_ways(),
            self._scale_all,
            self._shift_two,
            self._lower_one,
            self._close_a_gap,
        )

    def joint_ways(self) -> tuple[Way, ...]:
        """Those that change every value alike, so that equal ones stay equal."""
        return self._cut_all_strings, self._rename

    def draw(self, args: Args) -> tuple[Drawing, ...]:
        drawings = []
        for n, (parameter, value) in enumerate(zip(self.parameters, args, strict=True)):
            marks = [
                kind.mark(self.parameters[at].name, args[at], value)
                for at, (kind, owner) in self.references.items()
                if owner == n
            ]
            if n not in self.references:
                kind = parameter.type.drawn_as
                drawings.append(Drawing(parameter.name, kind, value, tuple(filter(None, marks))))
        return tuple(drawings)

    def _related(self, sampler: Sampler, args: Args, n: int) -> Value:
        """Argument `n`, or often one that has to do with the main argument.

        A number may be its size or one of its values, and a value of its type may resemble it.
        """
        rng, kind, main = sampler.rng, self._types[n], self._types[self._main]
        if n == self._main or not main.sizes or rng.random() < 0.4:
            return args[n]
        if isinstance(kind, Integer):
            size = self.size(args)
            held = self._parts(args, Integer)
            pool = rng.choice(([size], range(size + 1), held))
            return clamp(rng.choice(pool), *kind.bounds)
        return kind.echo(sampler, args[self._main]) if str(kind) == str(main) else args[n]

    def _pointed(self, sampler: Sampler, args: Args) -> Args:
        """With each reference aimed somewhere in its owner, and often at one of the ends."""
        for n, (kind, owner) in self.references.items():
            options = kind.options(args[owner]) or [0]
            ends = [*options[:2], options[-1]]
            args[n] = sampler.rng.choice(ends if sampler.rng.random() < 0.5 else options)
        return args

    def _mapped(self, args: Args, kind: type[ValueType], change: Callable[[Value], Value]) -> Args:
        pairs = zip(self._types, args, strict=True)
        return [each.map(value, kind, change) for each, value in pairs]

    def _parts(self, args: Args, kind: type[ValueType]) -> list[Value]:
        found: list[Value] = []

        def note(part: Value) -> Value:
            found.append(part)
            return part

        self._mapped(args, kind, note)
        return found

    def _cut_one(self, args: Args) -> Iterator[Args]:
        for n, kind in enumerate(self._types):
            yield from (changed(args, {n: shorter}) for shorter in kind.shorter(args[n]))

    def _cut_and_count(self, args: Args) -> Iterator[Args]:
        """A number that is tied to a length must fall with it, and two equal values together."""
        kind, value = self._types[self._main], args[self._main]
        twins = [n for n, each in enumerate(args) if self._types[n].sizes and each == value]
        numbers = self._integers.keys() - self.references.keys()
        for shorter in kind.shorter(value) if numbers or len(twins) > 1 else ():
            lost = kind.size(value) - kind.size(shorter)
            lowered = {n: max(args[n] - lost, self._integers[n].origin) for n in numbers}
            yield changed(args, dict.fromkeys(twins, shorter) | lowered)

    def _cut_all_strings(self, args: Args) -> Iterator[Args]:
        """Strings that must have equal lengths can only lose a character all at once."""
        for start, end in stretches(max(map(len, self._parts(args, String)), default=0)):
            yield self._mapped(args, String, lambda text: without(text, start, end))  # noqa: B023

    def _rename(self, args: Args) -> Iterator[Args]:
        """Often only the order of the values matters, or only which of them are equal."""
        numbers = sorted(set(self._parts(args, Integer)))
        for first in (0, 1):
            ranks = {number: rank for rank, number in enumerate(numbers, first)}
            yield self._mapped(args, Integer, ranks.__getitem__)
        letters = sorted(set(self._parts(args, Character)))
        for first in map(ord, "aA") if letters else ():
            names = {letter: chr(code) for code, letter in enumerate(letters, first)}
            yield self._mapped(args, Character, names.__getitem__)

    def _scale_all(self, args: Args) -> Iterator[Args]:
        origins = {n: kind.origin for n, kind in self._integers.items()}
        for share in (8, 4, 2):
            yield changed(args, {n: at + int((args[n] - at) / share) for n, at in origins.items()})

    def _shift_two(self, args: Args) -> Iterator[Args]:
        """Numbers often matter only through their difference."""
        for a, b in combinations(self._integers, 2):
            room = min((self._integers[n].origin - args[n] for n in (a, b)), key=abs)
            for step in steps(room):
                yield changed(args, {a: args[a] + step, b: args[b] + step})

    def _lower_one(self, args: Args) -> Iterator[Args]:
        for n, kind in enumerate(self._types):
            yield from (changed(args, {n: plainer}) for plainer in kind.plainer(args[n]))
        for n, (reference, owner) in self.references.items():
            yield from (changed(args, {n: each}) for each in reference.options(args[owner])[:3])

    def _close_a_gap(self, args: Args) -> Iterator[Args]:
        for a, b in permutations(self._integers, 2):
            yield from (changed(args, {a: args[a] + step}) for step in steps(args[b] - args[a]))


def changed(args: Args, changes: dict[int, Value]) -> Args:
    return [changes.get(n, value) for n, value in enumerate(args)]
