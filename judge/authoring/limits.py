"""Time limits from what the accepted solutions are measured to cost."""

import tomllib
from contextlib import closing
from math import ceil

from judge.authoring.samples import accepted_samples
from judge.catalog import Problem, ProblemError, StatedLimits, suite_of
from judge.catalog.loading import MEASURED_LIMITS, METADATA
from judge.catalog.metadata import read_metadata
from judge.grading import Grader
from judge.grading.calling import Caller, PreparedSolution

# Learners write the same approach several times slower than an editorial does.
_ROOM = 5
_LONGEST_SECONDS = 60


def has_stated_limits(problem: Problem) -> bool:
    """Limits in problem.toml hold for every language, and limits.toml is then not read."""
    return read_metadata(problem.folder / METADATA, tomllib.loads).limits is not None


def write_limits(problem: Problem, grader: Grader) -> dict[str, StatedLimits]:
    """The limits of each language that needs more than the usual. With none, there is no file."""
    usual, needed = StatedLimits(), dict[str, StatedLimits]()
    slowness = grader.limits(problem).step_seconds / problem.limits_for("python").case_seconds
    for sample in accepted_samples(problem):
        costs = grader.attempt(problem, sample.language, sample.source, None, _costs)
        if costs is None:
            raise ProblemError(problem.folder / "solutions" / sample.name, None, "is not accepted")
        case, total = (ceil(_ROOM * cost / slowness) for cost in (max(costs), sum(costs)))
        known = needed.get(sample.language, usual)
        limits = StatedLimits(max(case, known.case_seconds), max(total, known.total_seconds))
        if limits != usual:
            needed[sample.language] = limits
    file = problem.folder / MEASURED_LIMITS
    rows = "".join(
        f"{name} = {{ case_seconds = {each.case_seconds}, total_seconds = {each.total_seconds} }}\n"
        for name, each in sorted(needed.items())
    )
    if rows:
        file.write_text(f"# Written by `knightschool problems limits`.\n[languages]\n{rows}")
    else:
        file.unlink(missing_ok=True)
    return needed


def _costs(solution: PreparedSolution) -> list[float] | None:
    """CPU seconds for each case, or None if one fails."""
    costs = []
    longest = _LONGEST_SECONDS
    with closing(Caller(solution, step_seconds=longest, total_seconds=longest)) as caller:
        # Compiling and starting up are not the first case's cost.
        if any(outcome.failed for outcome in caller.call([])):
            return None
        for case in suite_of(solution.problem):
            before = caller.talk.cpu_seconds()
            if next(caller.call([case])).failed:
                return None
            costs.append(caller.talk.cpu_seconds() - before)
    return costs
