"""Valid inputs that are a little simpler than a given one."""

from collections.abc import Iterator
from random import Random

from judge.catalog.problem import Problem
from judge.values import Args
from judge.values.inputs import Way

Weight = tuple[int, int, float, int]


def weight(problem: Problem, args: Args) -> Weight:
    """The order in which inputs are "smaller": the problem's own size, then what is written."""
    return problem.sizes.of(args) if problem.sizes else 0, *problem.signature.inputs.weight(args)


def simpler(problem: Problem, args: Args, way: Way) -> Iterator[Args | None]:
    """The boldest changes first. None stands for one that failed, so that a caller can give up."""
    heaviest, rng = weight(problem, args), Random(0)
    for candidate in way(args):
        valid = problem.admit(rng, candidate)
        yield valid if valid and weight(problem, valid) < heaviest else None
