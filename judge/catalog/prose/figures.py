"""The directives that draw. Every number and path in them comes from the reference solver."""

import re
from dataclasses import dataclass

from judge.catalog.pictures import Board, Square
from judge.catalog.problem import Problem
from judge.catalog.prose.boards import MAX_SIDE, View, answers_svg, moves_svg
from judge.catalog.prose.drawings import describe, picture_svg
from judge.catalog.prose.markdown import Passage, render_inline
from judge.languages.signature import Args

_SQUARE = r"-?\d+,-?\d+"
_GRID = re.compile(
    r"(?P<template>\[.*\])\s+x=(?P<x0>-?\d+)\.\.(?P<x1>-?\d+)\s+y=(?P<y0>-?\d+)\.\.(?P<y1>-?\d+)"
    rf"(?:\s+mark=(?P<marked>{_SQUARE}(?:\s+{_SQUARE})*))?"
)


@dataclass(frozen=True)
class Grid:
    view: View
    answers: dict[Square, int]
    marked: tuple[Square, ...]


def board(problem: Problem, argument: str) -> Passage:
    """`::board [1, 1] | caption`: the problem's own picture of one input."""
    typed, caption = _split_caption(argument)
    picture = problem.picture(problem.read_input(typed))
    if picture is None:
        raise ValueError("reference.py has no picture() for this input")
    return _figure(picture_svg(picture), describe(picture), caption)


def answers(problem: Problem, argument: str) -> Passage:
    """`::answers [x, y] x=0..5 y=0..5 mark=1,1 | caption`: the answer on every square."""
    spec, caption = _split_caption(argument)
    grid = _solve_grid(problem, spec)
    xs, ys = grid.view.xs, grid.view.ys[::-1]
    rows = {y: [grid.answers[x, y] for x in xs] for y in ys}
    description = f"The answers for x from {xs[0]} to {xs[-1]}. " + " ".join(
        f"Row y = {y}: {', '.join(map(str, row))}." for y, row in rows.items()
    )
    lines = [f"{y:>4} |" + "".join(f"{n:>4}" for n in row) for y, row in rows.items()]
    lines += ["     +" + "----" * len(xs), " y/x  " + "".join(f"{x:>4}" for x in xs)]
    svg = answers_svg(grid.view, grid.answers, grid.marked, description)
    return _figure(svg, "\n".join(["```text", *lines, "```"]), caption)


def moves(problem: Problem, argument: str) -> Passage:
    """`::moves [x, y] x=-2..2 y=-2..2 | caption`: arrows from answer 0 to every answer 1."""
    spec, caption = _split_caption(argument)
    grid = _solve_grid(problem, spec)
    starts = [square for square, answer in grid.answers.items() if answer == 0]
    if len(starts) != 1:
        raise ValueError(f"exactly one square must have the answer 0, but {len(starts)} do")
    landings = [square for square, answer in grid.answers.items() if answer == 1]
    description = f"One move from {starts[0]} reaches {', '.join(map(str, landings))}."
    return _figure(moves_svg(grid.view, starts[0], landings, description), description, caption)


def _split_caption(argument: str) -> tuple[str, str]:
    spec, _, caption = argument.partition(" | ")
    return spec.strip(), caption.strip()


def _solve_grid(problem: Problem, spec: str) -> Grid:
    match = _GRID.fullmatch(spec)
    if not match:
        raise ValueError("write an input and two ranges, such as [x, y] x=0..5 y=0..5 mark=1,1 2,2")
    xs, ys = (range(int(match[f"{axis}0"]), int(match[f"{axis}1"]) + 1) for axis in "xy")
    if not all(side and side[-1] - side[0] < MAX_SIDE for side in (xs, ys)):
        raise ValueError(f"each range must run upwards and cover at most {MAX_SIDE} squares")

    def args_at(x: int, y: int) -> Args:
        typed = re.sub(r"\bx\b", str(x), re.sub(r"\by\b", str(y), match["template"]))
        return problem.read_input(typed)

    solved = {(x, y): problem.solve(args_at(x, y)) for x in xs for y in ys}
    if any(type(answer) is not int for answer in solved.values()):
        raise ValueError("only whole-number answers can be drawn on a board")
    pairs = (pair.split(",") for pair in (match["marked"] or "").split())
    marked = tuple((int(x), int(y)) for x, y in pairs)
    for square in marked:
        if square not in solved:
            raise ValueError(f"the marked square {square} is outside the ranges")
    picture = problem.picture(args_at(xs[0], ys[0]))
    return Grid(
        View(xs, ys, picture.bounds if isinstance(picture, Board) else None), solved, marked
    )


def _figure(svg: str, in_words: str, caption: str) -> Passage:
    legend = f"<figcaption>{render_inline(caption)}</figcaption>" if caption else ""
    html = f'<figure class="diagram">{svg}{legend}</figure>'
    return Passage(html, f"{in_words}\n\n{caption}".strip())
