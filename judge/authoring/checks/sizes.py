"""Checks that a problem's sizes.py yields valid inputs, and as many as it says."""

from itertools import islice
from random import Random

from judge.authoring.checks.findings import Finding
from judge.catalog import InputError, Problem, ProblemError, suite_of
from judge.catalog.sizes import Sizes
from judge.values import Args, show

_STEPS, _DRAWS = 20, 5
_HEAVY_CHARACTERS = 20_000


def check_sizes(problem: Problem) -> Finding:
    sizes = problem.sizes
    if sizes is None:
        return Finding(True, "The problem has no sizes.py.")
    rng, top = Random(problem.slug), sizes.largest
    if problem.derives_cases or len(repr(sizes.typical(Random(0), top))) > _HEAVY_CHARACTERS:
        # Each of the largest would cost as much as the rest of the check.
        _size_of_valid(problem, sizes, "of_size", sizes.typical(rng, top))
        top = min(top, sizes.smallest + _STEPS * 3)
    span = top - sizes.smallest
    for size in sorted({sizes.smallest + span * step // _STEPS for step in range(_STEPS + 1)}):
        for draw in (sizes.typical, *[sizes.sample] * (_DRAWS - 1)):
            _size_of_valid(problem, sizes, "of_size", draw(rng, size))
    drawn = f"There are valid inputs of sizes {sizes.smallest:,} to {sizes.largest:,}"
    if sizes.count is None:
        return Finding(True, f"{drawn}.")
    if fault := _listing_fault(problem, sizes, sizes.count):
        return Finding(False, f"every_input in sizes.py {fault}.")
    return Finding(True, f"{drawn}, and sizes.py lists {sizes.count:,} different ones in order.")


def _listing_fault(problem: Problem, sizes: Sizes, count: int) -> str | None:
    listed: set[str] = set()
    reached = sizes.smallest
    for args in islice(sizes.every_input(), count + 1):
        size, written = _size_of_valid(problem, sizes, "every_input", args), repr(args)
        if size < reached:
            return f"yields {show(args)} after a larger input"
        if written in listed:
            return f"yields {show(args)} twice"
        reached = size
        listed.add(written)
    if len(listed) != count:
        yielded = "more" if len(listed) > count else f"{len(listed):,}"
        return f"yields {yielded} inputs, but COUNT is {count:,}"
    left_out = (case.args for case in suite_of(problem) if repr(case.args) not in listed)
    return next((f"leaves out {show(args)}" for args in left_out), None)


def _size_of_valid(problem: Problem, sizes: Sizes, function: str, args: Args) -> int:
    try:
        problem.read_input(args)
    except InputError as error:
        reason = str(error)
    else:
        size = sizes.of(args)
        if sizes.smallest <= size <= sizes.largest:
            return size
        reason = f"its size, {size:,}, is not from SMALLEST to LARGEST"
    raise ProblemError(sizes.file, function, f"{show(args)}: {reason}")
