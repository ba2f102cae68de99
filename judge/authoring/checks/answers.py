"""Checks that a problem's expected answers can be trusted."""

from functools import partial

from judge.authoring.checks.findings import Finding, show_input
from judge.catalog import InputError, Problem, ProblemError, suite_of
from judge.catalog.files import Script, read_text
from judge.catalog.loading import METADATA
from judge.catalog.pictures import draws_paths, picture_of
from judge.catalog.suites import is_repeatable
from judge.grading import Grader, Verdict
from judge.grading.calling import run_batch
from judge.values import Args, Value, show

MIN_CASES = 100
_SMALL_BYTES = 200


def check_examples(problem: Problem) -> Finding:
    for args in [each.args for each in problem.examples] + [e.args for e in problem.edge_cases]:
        try:
            problem.read_input(args)
        except InputError as error:
            return Finding(False, f"problem.toml: {show_input(problem, args)}: {error}")
    for number, example in enumerate(problem.examples, 1):
        expected = problem.solve(example.args)
        if not problem.accepts(example.args, expected, example.expected):
            return Finding(
                False,
                f"Example {number} in problem.toml states {show(example.expected)}, "
                f"but the reference gives {show(expected)}.",
            )
    return Finding(True, f"The reference agrees with every example ({len(problem.examples)}).")


def check_suite(problem: Problem) -> Finding:
    # Generating the inputs validates each one.
    inputs = suite_of(problem)
    if not is_repeatable(problem):
        return Finding(False, "cases.py is not repeatable: draw all randomness from its `rng`.")
    # With one whole number for an input, there may be no more to be had.
    low, high = problem.signature.inputs.sizes
    if len(inputs) < (min(MIN_CASES, high - low + 1) if problem.derives_cases else MIN_CASES):
        return Finding(
            False, f"The suite has {len(inputs)} different cases, and needs at least {MIN_CASES}."
        )
    return Finding(True, f"All {len(inputs):,} cases meet the constraints, and are repeatable.")


def check_pictures(problem: Problem) -> Finding:
    drawn = 0
    for case in suite_of(problem) if draws_paths(problem) else ():
        if picture := picture_of(problem, case.args):
            drawn += 1
            if fault := picture.fault():
                return Finding(False, f"The picture of {show_input(problem, case.args)} {fault}.")
    if not drawn:
        return Finding(True, "The problem draws no pictures of its own.")
    return Finding(True, f"All {drawn:,} pictures lead from start to target on free squares.")


def check_independent_solver(problem: Problem, grader: Grader) -> Finding:
    file = problem.folder / "independent.py"
    if file.exists() or problem.reference_file.name == "reference.py":
        return _check_script(problem, Script(file))
    name = problem.independent_name or problem.approaches[0].name
    other = problem.approach_file(name, ".py")
    if other is None or other == problem.reference_file:
        reason = "the reference needs another approach in Python to be checked against"
        raise ProblemError(problem.folder / METADATA, "independent", reason)
    small = [case for case in suite_of(problem) if len(case.request) <= _SMALL_BYTES]
    work = partial(run_batch, cases=small or suite_of(problem)[:1])
    batch = grader.attempt(problem, "python", read_text(other), None, work)
    # A brute force may be too slow even for an input that is short to write.
    if batch.outcome.failed and not (batch.outcome.verdict is Verdict.TIME_LIMIT and batch.passed):
        where = show_input(problem, batch.last.args)
        return Finding(
            False, f"On {where}, {name} and the reference differ. {batch.outcome.message}"
        )
    return Finding(True, f"{name} agrees with the reference on {batch.passed:,} small cases.")


def _check_script(problem: Problem, script: Script) -> Finding:
    with script.blamed("solve"):
        for case in suite_of(problem):
            answer = script.function("solve")(*case.args)
            if disagreement := _compare(problem, case.args, case.expected, answer):
                return disagreement
    agreed = "The independent solver agrees with the reference on the suite"
    if not script.has("survey"):
        return Finding(True, f"{agreed}.")

    surveyed = 0
    with script.blamed("survey"):
        for args, answer in script.function("survey")():
            surveyed += 1
            expected = problem.solve(list(args))
            same = type(answer) is type(expected) and answer == expected
            if not same and (disagreement := _compare(problem, list(args), expected, answer)):
                return disagreement
    if not surveyed:
        return Finding(False, "survey in independent.py yields nothing.")
    return Finding(True, f"{agreed}, and on its survey of {surveyed:,} inputs.")


def _compare(problem: Problem, args: Args, expected: Value, answer: Value) -> Finding | None:
    if problem.accepts(args, expected, answer):
        return None
    return Finding(
        False,
        f"On {show_input(problem, args)}, {problem.reference_file.name} gives {show(expected)} "
        f"and independent.py gives {show(answer)}.",
    )
