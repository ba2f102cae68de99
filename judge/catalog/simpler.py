"""Inputs that are a little simpler than a given one, made from the signature and constraints."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations

from judge.catalog.constraints import Measure, Range
from judge.catalog.errors import InputError
from judge.catalog.problem import Problem
from judge.languages.signature import Args, Value

Weight = tuple[int, int, float, int]
# New values for some of the arguments, by position.
Change = dict[int, Value]
# Takes an input, and for each argument the allowed value that is nearest to zero.
Way = Callable[[Args, list[int]], Iterator[Change]]


def weight(problem: Problem, args: Args) -> Weight:
    """The order in which inputs are "smaller": the problem's own size, then what is written."""
    length = magnitude = negatives = 0
    for leaf in _leaves(args):
        if isinstance(leaf, str):
            length += 1 + len(leaf)
        else:
            length, magnitude, negatives = length + 1, magnitude + abs(leaf), negatives + (leaf < 0)
    return problem.sizes.of(args) if problem.sizes else 0, length, magnitude, negatives


def simpler(problem: Problem, args: Args, way: Way) -> Iterator[Args]:
    """Valid inputs of less weight, made in one of the WAYS, the boldest changes first."""
    heaviest = weight(problem, args)
    origins = [_origin(problem, parameter.name) for parameter in problem.signature.parameters]
    for change in way(args, origins):
        candidate = [change.get(n, value) for n, value in enumerate(args)]
        try:
            problem.read_input(candidate)
        except InputError:
            continue
        if weight(problem, candidate) < heaviest:
            yield candidate


def _cut_one(args: Args, origins: list[int]) -> Iterator[Change]:
    return ({n: shorter} for n, value in enumerate(args) for shorter in _shorter(value))


def _cut_all_strings(args: Args, origins: list[int]) -> Iterator[Change]:
    """Strings that must have equal lengths can only lose a character all at once."""

    def cut(value: Value, start: int, end: int) -> Value:
        if isinstance(value, list):
            return [cut(item, start, end) for item in value]
        return _without(value, start, end) if isinstance(value, str) else value

    longest = max((len(leaf) for leaf in _leaves(args) if isinstance(leaf, str)), default=0)
    return (dict(enumerate(cut(args, start, end))) for start, end in _stretches(longest))


def _scale_all(args: Args, origins: list[int]) -> Iterator[Change]:
    for share in (8, 4, 2):
        yield {n: origins[n] + int((args[n] - origins[n]) / share) for n in _integers(args)}


def _shift_two(args: Args, origins: list[int]) -> Iterator[Change]:
    """Numbers often matter only through their difference."""
    for a, b in combinations(_integers(args), 2):
        room = min(origins[a] - args[a], origins[b] - args[b], key=abs)
        yield from ({a: args[a] + step, b: args[b] + step} for step in _steps(room))


def _lower_one(args: Args, origins: list[int]) -> Iterator[Change]:
    return ({n: low} for n, value in enumerate(args) for low in _plainer(value, origins[n]))


def _close_a_gap(args: Args, origins: list[int]) -> Iterator[Change]:
    for a, b in permutations(_integers(args), 2):
        yield from ({a: args[a] + step} for step in _steps(args[b] - args[a]))


WAYS: tuple[Way, ...] = (
    _cut_one,
    _cut_all_strings,
    _scale_all,
    _shift_two,
    _lower_one,
    _close_a_gap,
)


def _integers(args: Args) -> list[int]:
    return [n for n, value in enumerate(args) if type(value) is int]


def _origin(problem: Problem, name: str) -> int:
    for rule in problem.rules:
        if isinstance(rule, Range) and rule.measure is Measure.VALUE and name in rule.names:
            return int(min(max(0, rule.low), rule.high))
    return 0


def _steps(distance: int) -> list[int]:
    """All the way, half of it, and so on; then short steps, since a failure may be periodic."""
    lengths = {abs(distance) >> shift for shift in range(abs(distance).bit_length())}
    lengths.update(range(1, min(abs(distance), 6) + 1))
    return [length if distance > 0 else -length for length in sorted(lengths, reverse=True)]


def _shorter(value: Value) -> Iterator[Value]:
    if not isinstance(value, list | str):
        return
    table = isinstance(value, list) and all(isinstance(row, list) for row in value)
    for start, end in _stretches(len(value)):
        kept = _without(value, start, end)
        if table:
            yield [_without(row, start, end) for row in kept]
        yield kept
    for start, end in _stretches(max(map(len, value), default=0) if table else 0):
        yield [_without(row, start, end) for row in value]


def _plainer(value: Value, origin: int) -> Iterator[Value]:
    if isinstance(value, list):
        for n, item in enumerate(value):
            for plainer in (*_plainer(item, origin), *_shorter(item)):
                yield [*value[:n], plainer, *value[n + 1 :]]
    elif isinstance(value, bool):
        yield False
    elif isinstance(value, float):
        yield from (float(origin), float(int(value)), round(value, 2), float(int(value / 2)))
    elif isinstance(value, int):
        yield from (value + step for step in _steps(origin - value))
        # -1 often stands for "nothing here", which the problem's own size may prefer.
        yield from (abs(value), -1)


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    width = length
    while width:
        yield from ((start, start + width) for start in range(0, length, width))
        width //= 2


def _without(value: Value, start: int, end: int) -> Value:
    return value[:start] + value[end:]


def _leaves(value: Value) -> Iterator[Value]:
    for item in value:
        if isinstance(item, list):
            yield from _leaves(item)
        else:
            yield item
