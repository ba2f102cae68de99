"""The directives that draw. Every number and path in them comes from the reference solver."""

import re
from dataclasses import dataclass

from judge.catalog.inputs import parse_value
from judge.catalog.pictures import Board, picture_of
from judge.catalog.pictures.figure import Figure, side_by_side
from judge.catalog.pictures.paths import MAX_SIDE, Box, Square, box_around, room_for
from judge.catalog.pictures.values import example_figures, figure_of, input_figures
from judge.catalog.problem import Problem
from judge.catalog.prose.markdown import Passage, render_inline
from judge.values import Args, Drawing, Mark, parse_type

_LABEL = re.compile(r"(\w++)=([0-9]{1,6}(?:,[0-9]{1,6})?)")
_SQUARE = r"-?\d+,-?\d+"
_GRID = re.compile(
    r"(?P<template>\[.*\])\s+x=(?P<x0>-?\d+)\.\.(?P<x1>-?\d+)\s+y=(?P<y0>-?\d+)\.\.(?P<y1>-?\d+)"
    rf"(?:\s+mark=(?P<marked>{_SQUARE}(?:\s+{_SQUARE})*))?"
)


@dataclass(frozen=True)
class AnswerTable:
    xs: range
    ys: range
    bounds: Box | None
    answers: dict[Square, int]
    marked: tuple[Square, ...]

    def figure(self, kind: str, words: str, **data: object) -> Figure:
        view = box_around(self.answers)
        return Figure(kind, {"view": view, "bounds": self.bounds, **data}, words, room_for(view))


def board(problem: Problem, argument: str) -> Passage:
    """`::board [1, 1] | caption`: the problem's own picture of one input."""
    typed, caption = _split_caption(argument)
    picture = picture_of(problem, problem.read_input(typed))
    if picture is None:
        raise ValueError("the problem has no picture() for this input")
    return _captioned(picture.figure(), caption)


def answers(problem: Problem, argument: str) -> Passage:
    """`::answers [x, y] x=0..5 y=0..5 mark=1,1 | caption`: the answer on every square."""
    spec, caption = _split_caption(argument)
    grid = _solve_grid(problem, spec)
    xs, ys = grid.xs, grid.ys[::-1]
    rows = {y: [grid.answers[x, y] for x in xs] for y in ys}
    description = f"The answers for x from {xs[0]} to {xs[-1]}. " + " ".join(
        f"Row y = {y}: {', '.join(map(str, row))}." for y, row in rows.items()
    )
    lines = [f"{y:>4} |" + "".join(f"{n:>4}" for n in row) for y, row in rows.items()]
    lines += ["     +" + "----" * len(xs), " y/x  " + "".join(f"{x:>4}" for x in xs)]
    figure = grid.figure("answers", description, rows=list(rows.values()), marked=grid.marked)
    return _captioned(figure, caption, "\n".join(["```text", *lines, "```"]))


def moves(problem: Problem, argument: str) -> Passage:
    """`::moves [x, y] x=-2..2 y=-2..2 | caption`: arrows from answer 0 to every answer 1."""
    spec, caption = _split_caption(argument)
    grid = _solve_grid(problem, spec)
    starts = [square for square, answer in grid.answers.items() if answer == 0]
    if len(starts) != 1:
        raise ValueError(f"exactly one square must have the answer 0, but {len(starts)} do")
    landings = [square for square, answer in grid.answers.items() if answer == 1]
    description = f"One move from {starts[0]} reaches {', '.join(map(str, landings))}."
    figure = grid.figure("moves", description, start=starts[0], landings=landings)
    return _captioned(figure, caption)


def draw(problem: Problem, argument: str) -> Passage:
    """`::draw nums = [3, 1] | caption`: an input, drawn by its types."""
    typed, caption = _split_caption(argument)
    return _captioned_row(input_figures(problem, problem.read_input(typed)), caption)


def worked(problem: Problem, argument: str) -> Passage:
    """`::worked nums = [3, 1] | caption`: an input and the reference's answer."""
    typed, caption = _split_caption(argument)
    args = problem.read_input(typed)
    return _captioned_row(example_figures(problem, args, problem.solve(args)), caption)


def value(argument: str) -> Passage:
    """`::value int[] [3, 1] left=0 | caption`: any value, with labels on its parts."""
    spec, caption = _split_caption(argument)
    name, *words = spec.split() or [""]
    marks: list[Mark] = []
    while words and (label := _LABEL.fullmatch(words[-1])):
        marks.insert(0, Mark("pointer", tuple(map(int, label[2].split(","))), label[1]))
        words.pop()
    kind, written = parse_type(name), parse_value(" ".join(words))
    if misfit := kind.misfit(written):
        raise ValueError(misfit.of("the value"))
    return _captioned_row([figure_of(Drawing("", kind.drawn_as, written, tuple(marks)))], caption)


def _captioned_row(figures: list[Figure], caption: str) -> Passage:
    if not figures:
        raise ValueError("there is nothing to draw in a lone number")
    return _passage(side_by_side(figures), " ".join(each.words for each in figures), caption)


def _split_caption(argument: str) -> tuple[str, str]:
    spec, _, caption = argument.partition(" | ")
    return spec.strip(), caption.strip()


def _solve_grid(problem: Problem, spec: str) -> AnswerTable:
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
    picture = picture_of(problem, args_at(xs[0], ys[0]))
    bounds = picture.bounds if isinstance(picture, Board) else None
    return AnswerTable(xs, ys, bounds, solved, marked)


def _captioned(figure: Figure, caption: str, markdown: str | None = None) -> Passage:
    return _passage(figure.html(), markdown or figure.words, caption)


def _passage(drawn: str, in_words: str, caption: str) -> Passage:
    legend = f"<figcaption>{render_inline(caption)}</figcaption>" if caption else ""
    html = f'<figure class="diagram">{drawn}{legend}</figure>'
    return Passage(html, f"{in_words}\n\n{caption}".strip())
