"""Looks for gaps in a suite: a changed solution that passes it, yet is wrong on another input."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial

from judge.authoring.checks.findings import Finding
from judge.authoring.mutants.edits import mutants_of
from judge.authoring.mutants.trials import Fate, fresh_cases, plan_trial, try_mutant
from judge.authoring.samples import Sample, accepted_samples
from judge.catalog import EncodedCase, Problem, ProblemError
from judge.grading import Grader
from judge.grading.grader import JudgeFault

_LONGEST_SHOWN = 2000


def check_mutants(problem: Problem, grader: Grader) -> Iterator[Finding]:
    """For a problem that has passed the other checks."""
    try:
        fresh, lacking = fresh_cases(problem), list[EncodedCase]()
        for sample in accepted_samples(problem):
            yield from _check(problem, grader, sample, fresh, lacking)
    except (ProblemError, JudgeFault) as error:
        yield Finding(False, f"The mutants cannot be judged: {error.__cause__ or error}")


def _check(
    problem: Problem,
    grader: Grader,
    sample: Sample,
    fresh: list[EncodedCase],
    lacking: list[EncodedCase],
) -> Iterator[Finding]:
    """Adds to `lacking` each case that it reports, so that one gap is reported once."""
    mutants = list(mutants_of(sample.language, sample.source))
    if not mutants:
        return
    attempt = partial(grader.attempt, problem, sample.language)
    trial = attempt(sample.source, None, partial(plan_trial, fresh=fresh))
    if isinstance(trial, EncodedCase):
        yield Finding(False, f"{sample.name} and the reference differ on {_typed(problem, trial)}")
        return
    fates = Counter[Fate]()
    for mutant in mutants:
        fate, case = attempt(mutant.source, None, partial(try_mutant, trial=trial, known=lacking))
        fates[fate] += 1
        if case and case not in lacking:
            lacking.append(case)
            gap = "passes the suite, which lacks a case like this one that it is wrong on"
            where = _typed(problem, case)
            yield Finding(False, f"{sample.name}, with {mutant.change}, {gap}: {where}")
    counts = [f"{fates[Fate.CAUGHT]} fail the suite"]
    if fates[Fate.MISSED]:
        counts.append(f"{fates[Fate.MISSED]} pass it wrongly")
    counts.append(f"{fates[Fate.UNREFUTED]} are right on {len(trial.fresh):,} other inputs")
    text = f"{sample.name}: of {len(mutants)} mutants, {'; '.join(counts)}."
    yield Finding(not fates[Fate.MISSED], text)


def _typed(problem: Problem, case: EncodedCase) -> str:
    """Unlike `show_input`, it is long enough to be copied into cases.py."""
    pairs = zip(problem.signature.parameters, case.args, strict=True)
    text = ", ".join(f"{parameter.name} = {json.dumps(value)}" for parameter, value in pairs)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
