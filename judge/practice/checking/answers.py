"""Checks that a problem's expected answers can be trusted."""

import json
from copy import deepcopy
from itertools import pairwise

from judge.catalog import Problem
from judge.catalog.files import Script
from judge.catalog.pictures import Board, Chain, Grid, Picture, Route, Track
from judge.catalog.values import show, type_fault
from judge.languages.signature import Args, Value
from judge.practice.checking.findings import Finding, show_input

MIN_CASES = 100
_ASTRAY = "does not lead from start to target"


def check_examples(problem: Problem) -> Finding:
    for number, example in enumerate(problem.stated_examples, 1):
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
    inputs = [case.args for case in problem.suite]
    if json.dumps(inputs) != json.dumps(problem.generate_inputs()):
        return Finding(False, "cases.py is not repeatable: draw all randomness from its `rng`.")
    if len(inputs) < MIN_CASES:
        return Finding(
            False, f"The suite has {len(inputs)} different cases, and needs at least {MIN_CASES}."
        )
    return Finding(True, f"All {len(inputs):,} cases meet the constraints, and are repeatable.")


def check_pictures(problem: Problem) -> Finding:
    drawn = 0
    for case in problem.suite:
        if picture := problem.picture(case.args):
            drawn += 1
            if fault := _picture_fault(picture):
                return Finding(False, f"The picture of {show_input(problem, case.args)} {fault}.")
    if not drawn:
        return Finding(True, "The problem draws no pictures.")
    return Finding(True, f"All {drawn:,} pictures lead from start to target on free squares.")


def _picture_fault(picture: Picture) -> str | None:
    match picture:
        case Board():
            return _path_fault(picture, picture.bounds)
        case Grid():
            return _path_fault(picture, (0, 0, picture.rows - 1, picture.columns - 1))
        case Route():
            if any(times < 1 or move == (0, 0) for move, times in picture.legs):
                return "has a leg that goes nowhere"
            return None if picture.corners()[-1] == picture.target else _ASTRAY
        case Track():
            return _track_fault(picture)
        case Chain():
            return _chain_fault(picture)


def _path_fault(board: Board | Grid, bounds: tuple[int, int, int, int] | None) -> str | None:
    # An empty path stands for a target that cannot be reached.
    if board.path and (board.path[0], board.path[-1]) != (board.start, board.target):
        return _ASTRAY
    if set(board.path) & set(board.blocked):
        return "lands on a blocked square"
    if bounds:
        x0, y0, x1, y1 = bounds
        if not all(x0 <= x <= x1 and y0 <= y <= y1 for x, y in board.path):
            return "leaves the board"
    return None


def _track_fault(track: Track) -> str | None:
    last = track.side**2
    if not all(1 <= square <= last for pair in track.jumps + track.moves for square in pair):
        return "leaves the board"
    jumps, at = dict(track.jumps), 1
    for landed, ended in track.moves:
        if landed <= at:
            return f"does not move forward from square {at}"
        if ended != jumps.get(landed, landed):
            return f"goes from square {landed} to {ended}, which its jumps do not"
        at = ended
    return _ASTRAY if track.moves and at != last else None


def _chain_fault(chain: Chain) -> str | None:
    if chain.words and (chain.words[0], chain.words[-1]) != (chain.start, chain.target):
        return _ASTRAY
    for before, word in pairwise(chain.words):
        if len(before) != len(word) or sum(map(str.__ne__, before, word)) != 1:
            return f"does not change exactly one letter from {show(before)} to {show(word)}"
    return None


def check_independent_solver(problem: Problem) -> Finding:
    script = Script(problem.folder / "independent.py")
    with script.blamed("solve"):
        for case in problem.suite:
            answer = script.function("solve")(*deepcopy(case.args))
            if disagreement := _compare(problem, case.args, case.expected, answer):
                return disagreement
    agreed = "The independent solver agrees with the reference on the suite"
    if not script.has("survey"):
        return Finding(True, f"{agreed}.")

    # A survey has millions of inputs, so it leaves out Problem.solve's copying and checking.
    reference = problem.reference.function("solve")
    mutable = any(parameter.type.depth for parameter in problem.signature.parameters)
    surveyed = 0
    with script.blamed("survey"):
        for args, answer in script.function("survey")():
            surveyed += 1
            try:
                expected = reference(*(deepcopy(args) if mutable else args))
            except Exception:
                with problem.reference.blamed(f"solve on {show(list(args))}"):
                    raise
            same = type(answer) is type(expected) and answer == expected
            if not same and (disagreement := _compare(problem, list(args), expected, answer)):
                return disagreement
    if not surveyed:
        return Finding(False, "survey in independent.py yields nothing.")
    return Finding(True, f"{agreed}, and on its survey of {surveyed:,} inputs.")


def _compare(problem: Problem, args: Args, expected: Value, answer: Value) -> Finding | None:
    well_typed = type_fault("the answer", answer, problem.signature.returns) is None
    if well_typed and problem.accepts(args, expected, answer):
        return None
    return Finding(
        False,
        f"On {show_input(problem, args)}, reference.py gives {show(expected)} "
        f"and independent.py gives {show(answer)}.",
    )
